import { expect, it, onTestFinished } from 'vitest';
import { expectRefusal } from '../support/commands';
import { runCli, startSite } from '../support/site';
import { databaseOf, leadsOf, message, statusOf } from './visitor';

const ONLINE = { SITE_URL: 'https://www.empresa.example', TRUST_PROXY: '1' };
const NOWHERE = 'http://127.0.0.1:9';
const NO_SECRET_KEY = { ...ONLINE, SUPABASE_URL: NOWHERE, SUPABASE_PUBLISHABLE_KEY: 'publishable' };

async function start(env) {
  const site = await startSite({ env });
  onTestFinished(() => site.stop());
  return site;
}

it('stores the messages of a site put online with LEADS unset, and says so', async () => {
  const site = await start(ONLINE);
  const sent = message();
  expect(await (await fetch(`${site.origin}/contato`)).text()).toContain('action="/formularios/enviar"');
  expect(await statusOf(site, sent)).toBe(200);
  expect(await leadsOf(await databaseOf(site))).toMatchObject([sent]);
  expect(site.output()).toContain('The forms store each message');
});

it('simulates anywhere with LEADS=off, and says so', async () => {
  const site = await start({ ...NO_SECRET_KEY, LEADS: 'off' });
  expect(await statusOf(site, message())).toBe(404);
  expect(site.output()).toContain('only simulated, since LEADS=off');
});

it.each([
  ['start', NO_SECRET_KEY, 'Set SUPABASE_SECRET_KEY'],
  ['serve', { ...ONLINE, SANITY_API_HOST: NOWHERE }, 'Set SUPABASE_URL'],
])('%s stops where it cannot store, and names both choices', (command, env, toStore) =>
  expectRefusal([command], env, toStore, 'LEADS=off'),
);

it('asks no secret key of a command that serves no form', async () => {
  const site = await start({});
  const { exitCode, output } = await runCli(['editors'], { ...NO_SECRET_KEY, DATA_DIR: site.dataDir });
  expect([exitCode, output]).toEqual([0, expect.stringContaining('admin')]);
});
