import { fork } from 'node:child_process';
import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { type Site, startSite, WRITE_TOKEN } from '../../tests/support/site';
import type { Figure } from './figure';
import { AS_A_BROWSER, putLoad } from './load';
import { median, whole } from './statistics';

const ROUNDS = 15;
const SECONDS = 1;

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

/** The home page from three servers, in turns, so that the machine's noise falls on all alike. */
export async function measureThroughput(site: Site): Promise<Figure[]> {
  const remixServe = await startSite({
    command: 'serve',
    env: { SANITY_API_HOST: site.origin, SANITY_READ_TOKEN: WRITE_TOKEN },
  });
  const bare = await startBareCopyOf(site.origin);
  const runs = [site, bare, remixServe].map(({ origin }) => ({ origin, rates: new Array<number>() }));
  try {
    // The first round only warms up.
    for (let round = 0; round <= ROUNDS; round++) {
      for (const { origin, rates } of runs) {
        const { answered, failed } = await putLoad(origin, ['/'], SECONDS);
        if (failed > 0) throw new Error(`${failed} requests to ${origin} failed`);
        if (round > 0) rates.push(answered / SECONDS);
      }
    }
  } finally {
    bare.stop();
    await remixServe.stop();
  }

  const [ours = NaN, yardstick = NaN, plain = NaN] = runs.map(({ rates }) => median(rates));
  const [ourRates = [], bareRates = []] = runs.map(({ rates }) => rates);
  const share = median(ourRates.map((rate, round) => rate / (bareRates[round] ?? NaN)));
  return [
    {
      what: 'Cached page, against bare node:http',
      result: `${whole(ours)} and ${whole(yardstick)} requests/s; ${share.toFixed(2)} in the median round`,
      target: 'at least 0.7',
      met: share >= 0.7,
    },
    {
      what: 'Cached page, against remix-serve',
      result: `${whole(ours)} and ${whole(plain)} requests/s: ${whole(ours / plain)} times`,
      target: '20 times or more',
      met: ours / plain >= 20,
    },
  ];
}
