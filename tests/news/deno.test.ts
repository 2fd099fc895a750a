import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { packageRoot } from '../../lib/package-paths.server';
import { scratch } from '../support/commands';
import { freePort } from '../support/site';
import { startSupabase } from '../support/supabase';
import { linkOf, rss, startPublisher } from './publisher';

const FUNCTION = join(packageRoot, 'supabase/functions/refresh-rss-feed');
const ENTRY = join(FUNCTION, 'index.ts');
const OFFLINE = ['--node-modules-dir=manual', '--no-lock'];

/** The program itself: the package's launcher would not pass a signal on to it. */
const deno = createRequire(import.meta.url)('deno/install_api.cjs').runInstall();
const denoEnv = async () => ({ DENO_DIR: await scratch(), DENO_NO_UPDATE_CHECK: '1', NO_COLOR: '1' });
const readJson = (...path) => JSON.parse(readFileSync(join(...path), 'utf8'));

it('deploys the versions of packages that are tested here', () => {
  const { dependencies } = readJson(packageRoot, 'package.json');
  const { imports } = readJson(FUNCTION, 'deno.json');
  expect(Object.values(imports)).toEqual(
    Object.keys(imports).map((name) => `npm:${name}@${dependencies[name]}`),
  );
});

it('passes deno check', async () => {
  const check = promisify(execFile)(deno, ['check', ...OFFLINE, ENTRY], {
    cwd: packageRoot,
    env: await denoEnv(),
  });
  await expect(check).resolves.toMatchObject({ stderr: expect.stringContaining('Check') });
});

it('runs under Deno, with the secrets that hosted Supabase gives it', async () => {
  const publisher = await startPublisher();
  onTestFinished(publisher.close);
  publisher.answers.set('/moved', { status: 301, headers: { location: '/feed' } });
  publisher.answers.set('/feed', {
    headers: { 'content-type': 'text/xml; charset=iso-8859-1' },
    body: Buffer.from(rss({ id: 1 }), 'latin1'),
  });
  const supabase = await startSupabase();
  onTestFinished(supabase.close);

  const port = await freePort();
  const env = {
    ...(await denoEnv()),
    DENO_SERVE_ADDRESS: `tcp:127.0.0.1:${port}`,
    SUPABASE_URL: supabase.url,
    SUPABASE_PUBLISHABLE_KEYS: JSON.stringify({ default: supabase.publishableKey }),
    SUPABASE_SECRET_KEYS: JSON.stringify({ default: supabase.secretKey }),
    SITE_URL: publisher.origin,
    NEWS_FEEDS: 'company=/moved',
  };
  const child = spawn(deno, ['run', ...OFFLINE, '--allow-env', '--allow-net=127.0.0.1', ENTRY], {
    cwd: packageRoot,
    env,
  });
  const closed = once(child, 'close');
  onTestFinished(() => child.kill() && closed);
  let output = '';
  child.stderr.on('data', (text) => (output += text));
  await expect.poll(() => output).toContain('Listening');

  const press = (apikey) => fetch(`http://127.0.0.1:${port}`, { method: 'POST', headers: { apikey } });
  expect((await press('another')).status).toBe(401);
  expect(await (await press(supabase.publishableKey)).json(), output).toEqual({ message: '1 notícia nova.' });
  const { data } = await supabase.anonymous.from('news_items').select();
  expect(data).toMatchObject([{ link: linkOf(1), title: 'Notícia 1', category: 'company' }]);
});
