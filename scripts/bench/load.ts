import autocannon from 'autocannon';

export const CONNECTIONS = 32;
export const AS_A_BROWSER = { 'accept-encoding': 'gzip, deflate, br' };

export const failuresIn = ({ errors, non2xx }: autocannon.Result) => errors + non2xx;

/** Asks for these paths in turn, as fast as they are answered. It has a thread of its own, so that it delays no stopwatch. */
export function putLoad(origin: string, paths: string[], seconds: number): Promise<autocannon.Result> {
  return autocannon({
    url: origin,
    requests: paths.map((path) => ({ path })),
    headers: AS_A_BROWSER,
    connections: CONNECTIONS,
    duration: seconds,
    workers: 1,
  });
}

export async function read(url: string): Promise<string> {
  const response = await fetch(url, { headers: AS_A_BROWSER });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.text();
}
