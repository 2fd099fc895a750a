import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import type { Site } from '../../tests/support/site';
import type { Figure } from './figure';
import { AS_A_BROWSER, putLoad } from './load';
import { median, whole } from './statistics';

const ROUNDS = 11;
const SECONDS = 2;

async function startBareCopyOf(url: string) {
  const answer = await new Promise<IncomingMessage>((resolve) =>
    get(url, { headers: AS_A_BROWSER }, resolve),
  );
  const { date: _date, connection: _connection, 'keep-alive': _keepAlive, ...headers } = answer.headers;
  const child = fork(new URL('bare-server.js', import.meta.url), { serialization: 'advanced' });
  child.send({ headers, body: await buffer(answer) });
  const [port] = await once(child, 'message');
  return { origin: `http://127.0.0.1:${port}`, stop: () => child.kill() };
}

async function rateOf({ origin }: { origin: string }): Promise<number> {
  const { answered, failed } = await putLoad(origin, ['/'], SECONDS);
  if (failed > 0) throw new Error(`${failed} requests to ${origin} failed`);
  return answered / SECONDS;
}

/** The first round only warms up. */
async function rounds<Result>(count: number, round: () => Promise<Result>): Promise<Result[]> {
  const results = [];
  while (results.length <= count) results.push(await round());
  return results.slice(1);
}

export async function measureThroughput(site: Site): Promise<Figure[]> {
  const bare = await startBareCopyOf(site.origin);
  // In turns, so that the machine's noise falls on both alike.
  const pairs = await rounds(ROUNDS, async () => ({
    ours: await rateOf(site),
    bare: await rateOf(bare),
  })).finally(bare.stop);

  const ours = median(pairs.map((pair) => pair.ours));
  const yardstick = median(pairs.map((pair) => pair.bare));
  const share = median(pairs.map((pair) => pair.ours / pair.bare));
  return [
    {
      what: 'Cached page, against bare node:http',
      result: `${whole(ours)} and ${whole(yardstick)} requests/s; ${share.toFixed(2)} in the median round`,
      target: 'at least 0.6',
      met: share >= 0.6,
    },
  ];
}
