import { NO_STORE } from '../../lib/cache-policies';
import { secure } from './secure.server';

export const MAX_QUERY_LENGTH = 8 * 1024;
/** A ceiling for any route. One that reads a body also counts it as it arrives, against a lower limit of its own. */
export const MAX_BODY_BYTES = 256 * 1024;

export function refusal(status: number, message: string, headers: Record<string, string> = {}): Response {
  return secure(
    new Response(`${message}\n`, {
      status,
      headers: { 'Content-Type': 'text/plain; charset=utf-8', ...NO_STORE, ...headers },
    }),
  );
}

export const wrongMethod = (allowed: string) =>
  refusal(405, `Método não permitido. Este endereço aceita ${allowed}.`, { Allow: allowed });

/** The refusal for a request past a limit, or nothing. */
export function overLimit({ url, headers }: Request): Response | undefined {
  if (new URL(url).search.length > MAX_QUERY_LENGTH)
    return refusal(414, `Os parâmetros do endereço passam do limite de ${MAX_QUERY_LENGTH} caracteres.`);
  if (Number(headers.get('Content-Length')) > MAX_BODY_BYTES)
    return refusal(413, `O envio passa do limite de ${MAX_BODY_BYTES} bytes.`);
  return undefined;
}
