import { existsSync } from 'node:fs';
import { cp, open, readdir, readFile, rm, truncate, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { parseSettings } from '../../lib/settings.server';
import { createSupabaseClient } from '../../lib/supabase-client.server';
import { openEmbeddedSupabase } from '../../server/embedded/supabase';
import { message, statusOf, STORE } from '../leads/visitor';
import { expectRefusal, scratch } from '../support/commands';
import { copySeededData, runCli, startSite, temporaryDirectory } from '../support/site';
import {
  entriesOf,
  filesWith,
  fingerprintOf,
  idsIn,
  RELEASE,
  releaseDataDir,
  succeed,
  withDataset,
} from './support';

vi.setConfig({ testTimeout: 180_000 });

const ADVICE = 'restore -- FILE --only supabase --force';
const PAGE_BYTES = 8192;
const emails = Array.from({ length: 300 }, (_, n) => `pessoa-${n}@empresa.example`);
let healthy;

beforeAll(async () => {
  healthy = await temporaryDirectory();
  await copySeededData(healthy);
  const { url, secretKey, close } = await openEmbeddedSupabase(parseSettings({ DATA_DIR: healthy }));
  const rows = emails.map((email) => ({ kind: 'contact', email, message: 'Texto guardado.' }));
  await createSupabaseClient(url, secretKey).from('leads').insert(rows).throwOnError();
  await close();
});
afterAll(() => rm(healthy, { recursive: true, force: true }));

async function damaged(damage) {
  const DATA_DIR = await scratch();
  await cp(healthy, DATA_DIR, { recursive: true });
  await damage(join(DATA_DIR, 'supabase/database'));
  return DATA_DIR;
}

async function overwrite(path, at, length) {
  const file = await open(path, 'r+');
  await file.write(Buffer.alloc(length, 0xa5), 0, length, at);
  await file.close();
}

const tearControlFile = (database) => overwrite(join(database, 'global/pg_control'), 16, 64);

async function cutLog(database) {
  for (const name of await readdir(join(database, 'pg_wal')))
    if (/^[\dA-F]{24}$/.test(name)) await truncate(join(database, 'pg_wal', name), 100);
}

it.each([
  ['a torn control file', tearControlFile, 'checksum'],
  ['a log that is cut short', cutLog, 'checkpoint'],
  ['no PG_VERSION', (database) => rm(join(database, 'PG_VERSION')), 'PG_VERSION'],
])('with %s, names the damage, and backs up the content', async (_case, damage, words) => {
  const DATA_DIR = await damaged(damage);
  await expectRefusal(['leads'], { DATA_DIR }, 'damaged', ADVICE);

  const file = join(await scratch(), 'backup.tar.gz');
  const { exitCode, output } = await runCli(['backup', file], { DATA_DIR });
  for (const mention of ['Backed up to', 'Not backed up: news, leads', 'damaged', words, ADVICE])
    expect(output).toContain(mention);
  expect(output).not.toMatch(/disk|space/);
  expect(exitCode).toBe(1);
  // Nothing was written over what an expert might still recover.
  expect(await filesWith(join(DATA_DIR, 'supabase/database/base'), 'Texto guardado.')).toHaveLength(1);

  const restored = await scratch();
  expect(await succeed(['restore', file], { DATA_DIR: restored })).toContain('It holds no news and leads');
  expect(await idsIn(restored)).toEqual(await idsIn(DATA_DIR));
});

it('goes on serving, names the damage in its log and to the doctor, and gets that store back alone', async () => {
  const DATA_DIR = await damaged(() => undefined);
  const folder = await scratch();
  const file = join(folder, 'site.tar.gz');
  await succeed(['backup', file], { DATA_DIR });
  const whole = await readFile(file);
  await tearControlFile(join(DATA_DIR, 'supabase/database'));

  const site = await startSite({ env: { ...STORE, DATA_DIR } });
  onTestFinished(() => site.stop());
  await site.client.create({ _id: 'depois-da-copia', _type: 'note' });
  expect(await statusOf(site, message())).toBe(503);
  await expect.poll(site.output).toContain('its files are damaged (incorrect checksum in control file)');
  expect(site.output()).not.toContain('disk');
  expect((await runCli(['doctor'], { DATA_DIR, PORT: new URL(site.origin).port })).output).toContain(
    'damaged',
  );

  // A nightly job must not replace the only backup that has the leads.
  expect((await runCli(['backup', file, '--force'], { DATA_DIR })).exitCode).toBe(1);
  expect((await readFile(file)).equals(whole)).toBe(true);
  const partial = join(folder, 'site.partial.tar.gz');
  expect(Object.keys(await entriesOf(partial))).toContain('content-lake/lake.sqlite');

  await site.restart({
    async whileDown() {
      const only = ['--only', 'supabase'];
      await expectRefusal(['restore', file, ...only], { DATA_DIR }, 'already holds data', ADVICE);
      await expectRefusal(['restore', partial, ...only, '--force'], { DATA_DIR }, 'holds no news and leads');
      await succeed(['restore', file, ...only, '--force'], { DATA_DIR });
    },
  });
  expect(await site.client.getDocument('depois-da-copia')).toBeDefined();
  expect(await statusOf(site, message())).toBe(200);
  const csv = await succeed(['leads'], { DATA_DIR });
  expect(emails.filter((email) => !csv.includes(email))).toEqual([]);
});

it('loses to a torn page of leads only the leads on that page', async () => {
  let lost;
  const DATA_DIR = await damaged(async (database) => {
    const [table] = await filesWith(join(database, 'base'), 'Texto guardado.');
    const path = join(database, 'base', table);
    const page = (await readFile(path)).subarray(2 * PAGE_BYTES, 3 * PAGE_BYTES);
    lost = emails.filter((email) => page.includes(email));
    await overwrite(path, 2 * PAGE_BYTES, 512);
  });
  expect(lost.length).toBeGreaterThan(0);
  await expectRefusal(['leads'], { DATA_DIR }, 'damaged');

  const file = join(await scratch(), 'backup.tar.gz');
  const damage = expect.stringContaining('The table public.leads was damaged (invalid page');
  expect(await runCli(['backup', file], { DATA_DIR })).toEqual({ exitCode: 1, output: damage });
  expect(await succeed(['restore', file, '--only', 'supabase', '--force'], { DATA_DIR })).toEqual(damage);
  const csv = await succeed(['leads'], { DATA_DIR });
  expect(emails.filter((email) => !csv.includes(email))).toEqual(lost);
});

it('backs up the leads beside a damaged dataset, and gets that store back alone', async () => {
  const DATA_DIR = await damaged((database) =>
    writeFile(join(database, '../../content-lake/lake.sqlite'), 'not a database '.repeat(99)),
  );
  const file = join(await scratch(), 'backup.tar.gz');
  const { exitCode, output } = await runCli(['backup', file], { DATA_DIR });
  expect(output).toMatch(/Not backed up: documents.*not a database/);
  expect(exitCode).toBe(1);
  expect(String((await entriesOf(file))['supabase.json'])).toContain(emails[0]);

  const before = await fingerprintOf(join(DATA_DIR, 'supabase'));
  await succeed(['restore', RELEASE.backup, '--only', 'content', '--force'], { DATA_DIR });
  expect(await fingerprintOf(join(DATA_DIR, 'supabase'))).toEqual(before);
  expect(await withDataset(DATA_DIR, (client) => client.fetch('*[_id == "artigo"][0].title'))).toBe(
    'Segunda versão',
  );
});

it('writes no backup when no store can be read, and names damage that an upgrade meets', async () => {
  const DATA_DIR = await releaseDataDir();
  await tearControlFile(join(DATA_DIR, 'supabase/database'));
  await expectRefusal(['leads'], { DATA_DIR }, 'damaged', 'checksum', ADVICE);

  await writeFile(join(DATA_DIR, 'content-lake/lake.sqlite'), 'not a database '.repeat(99));
  const file = join(await scratch(), 'backup.tar.gz');
  await expectRefusal(['backup', file], { DATA_DIR }, 'No backup was written', 'not a database', 'checksum');
  expect(existsSync(file)).toBe(false);
});
