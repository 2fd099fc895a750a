import { rm } from 'node:fs/promises';
import { createServer, request as forward } from 'node:http';
import { afterAll, beforeAll, expect, it, vi } from 'vitest';
import { content } from '~/content/content.server';
import { setSettings } from '~/settings.server';
import { log } from '../../../lib/log.server';
import { parseSettings } from '../../../lib/settings.server';
import { startTestLake } from '../../../server/embedded/content-lake/testing';
import { listenOnLoopback } from '../../../server/listen';
import { temporaryDirectory } from '../../../tests/support/site';
import { checkHealth } from './health.server';

const streams = [];
let lake, proxy, dataDir;
let [queries, refusesStreams] = [0, false];

beforeAll(async () => {
  log.level = 'silent';
  // Just after the minute's check, so that the next is far off.
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-03-10T12:00:01Z') });
  [lake, dataDir] = await Promise.all([startTestLake(), temporaryDirectory()]);
  await lake.client.create({ _id: 'settings', _type: 'settings' });
  proxy = createServer(({ url, headers }, response) => {
    if (url.includes('/data/query/')) queries += 1;
    if (url.includes('/live/events/') && refusesStreams) return;
    if (url.includes('/live/events/')) streams.push(response);
    const upstream = forward(lake.origin + url, { headers }, (answer) => {
      response.writeHead(answer.statusCode, answer.headers).flushHeaders();
      answer.pipe(response);
    });
    upstream.on('error', () => response.destroy()).end();
  });
  const env = {
    DATA_DIR: dataDir,
    SANITY_API_HOST: await listenOnLoopback(proxy),
    SANITY_READ_TOKEN: lake.readToken,
  };
  const settings = { ...parseSettings(env), supabaseState: () => 'idle' };
  setSettings(settings);
  content.open(settings, () => {});
});
afterAll(async () => {
  vi.useRealTimers();
  content.close();
  proxy.close().closeAllConnections();
  await lake.close();
  await rm(dataDir, { recursive: true, force: true });
});

/** Opening or losing the stream has the site read what is published, its assets and its settings. */
const READS_AT_A_CHANGE = 3;

async function queriesOfPolling(live) {
  await expect.poll(() => queries).toBe(READS_AT_A_CHANGE);
  for (let poll = 0; poll < 50; poll++)
    expect(await checkHealth(false)).toMatchObject({ status: 'ok', services: { content: { live } } });
  return queries - READS_AT_A_CHANGE;
}

it('asks a hosted dataset nothing while its stream is live, and once in ten seconds while it is not', async () => {
  expect(await queriesOfPolling(true)).toBe(0);
  [queries, refusesStreams] = [0, true];
  streams.pop().destroy();
  expect(await queriesOfPolling(false)).toBe(1);
});
