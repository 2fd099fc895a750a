import { existsSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished } from 'vitest';
import { NEWS_PATH } from '../../lib/paths';
import { scratch } from '../support/commands';
import { visit } from '../support/html';
import { copySeededData, freePort, spawnCli, startSite } from '../support/site';
import { healthOf, startFaultyDataset } from './stage';

let dataset;
beforeAll(async () => {
  dataset = await startFaultyDataset();
});
afterEach(() => dataset.recover());
afterAll(() => dataset.close());

it.each(['start', 'serve'])(
  '%s begins during an outage with no copies, says so, and warms up when it ends',
  async (command) => {
    dataset.fail('500');
    const dataDir = await scratch();
    const [PORT, supabasePort] = [await freePort(), await freePort()];
    const env = {
      ...dataset.env,
      PORT,
      DATA_DIR: dataDir,
      SUPABASE_URL: `http://127.0.0.1:${supabasePort}`,
      SUPABASE_PUBLISHABLE_KEY: 'key',
    };
    const { child, exitCode } = spawnCli([command], env, dataDir);
    onTestFinished(() => child.kill() && exitCode);
    const site = { origin: `http://localhost:${PORT}` };

    await expect.poll(() => healthOf(site)).toMatchObject({ code: 503, status: 'unavailable' });
    const home = await visit(site.origin, '/');
    expect([home.status, home.main.text]).toEqual([503, expect.stringContaining('volta em instantes')]);

    await dataset.recover();
    await expect
      .poll(() => healthOf(site))
      .toMatchObject({
        code: 200,
        status: 'degraded',
        services: { content: { state: 'ready' }, supabase: { state: 'unreachable' } },
      });
    dataset.fail('refused');
    expect((await visit(site.origin, '/solucoes')).status).toBe(200);
  },
);

it('finishes a request in flight on SIGTERM, and logs JSON lines with no secret and no search', async () => {
  const site = await startSite({ env: dataset.env });
  dataset.fail('401');
  expect((await visit(site.origin, '/nunca-vista?q=palavras+do+visitante')).status).toBe(503);
  expect((await visit(site.origin, '/busca?q=palavras+do+visitante')).status).toBe(200);
  await dataset.recover();
  await expect.poll(() => healthOf(site)).toMatchObject({ status: 'ok' });

  let stopped;
  dataset.intercept(async (_, { url }) => {
    if (!url.includes('em-curso') || stopped) return 'forward';
    stopped = site.stop();
    await expect
      .poll(() =>
        fetch(`${site.origin}/robots.txt`).then(
          () => 'open',
          () => 'closed',
        ),
      )
      .toBe('closed');
    return 'forward';
  });
  const { status, source } = await visit(site.origin, '/em-curso');
  expect([status, source]).toEqual([404, expect.stringContaining('</html>')]);
  expect(await stopped).toBe(0);

  const lines = site
    .output()
    .trim()
    .split('\n')
    .filter((line) => !/^The (site is|Studio is|forms are) /.test(line));
  expect(lines.map((line) => JSON.parse(line))).toContainEqual(
    expect.objectContaining({ level: 'warn', cause: 'HTTP 401', time: expect.any(String) }),
  );
  expect(site.output()).not.toMatch(new RegExp(`visitante|${dataset.env.SANITY_READ_TOKEN}`));
});

it('closes both embedded stores on SIGTERM', async () => {
  const dataDir = await scratch();
  await copySeededData(dataDir);
  const site = await startSite({ env: { DATA_DIR: dataDir } });
  await site.client.create({ _type: 'note' });
  await fetch(site.origin + NEWS_PATH, { method: 'POST' });
  expect((await healthOf(site)).services.supabase).toEqual({ state: 'ready' });
  expect(await site.stop()).toBe(0);

  const journal = join(dataDir, 'content-lake/lake.sqlite-wal');
  expect(existsSync(journal) ? statSync(journal).size : 0).toBe(0);
  // Postgres keeps its state at byte 16 of its control file, where 1 is "shut down".
  expect(readFileSync(join(dataDir, 'supabase/database/global/pg_control')).readUInt32LE(16)).toBe(1);
});
