import { readdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { releaseDataDir, succeed } from './support';
import { scratch } from '../support/commands';
import { copySeededData, startSite } from '../support/site';
import { afterPowerCut, recordingFlushes } from './power-cut';
import { message, statusOf, STORE } from '../leads/visitor';

const LEADS = 20;

async function newDataDir() {
  const dataDir = await scratch();
  await copySeededData(dataDir, 'content-lake');
  return dataDir;
}

async function earlierDataDir() {
  const dataDir = await releaseDataDir();
  // That release did flush this file, but not while it was being recorded.
  await rm(join(dataDir, 'supabase/keys.json'));
  return dataDir;
}

it.each([
  ['a new database', newDataDir, []],
  ['the database of an earlier release', earlierDataDir, ['compras@padaria.example']],
])('loses no confirmed lead to a power cut, in %s', { timeout: 240_000 }, async (_case, prepare, earlier) => {
  const [DATA_DIR, disk, after] = [await prepare(), await scratch(), await scratch()];
  const site = await startSite({ env: { ...STORE, DATA_DIR, ...recordingFlushes(disk) } });
  onTestFinished(() => site.stop());

  const confirmed = [...earlier];
  for (let n = 0; n < LEADS; n++) {
    const sent = message();
    expect(await statusOf(site, sent)).toBe(200);
    confirmed.push(sent.email);
  }
  // At once, so that a flush which followed the confirmation would come too late.
  await site.stop('SIGKILL');

  await afterPowerCut(disk, DATA_DIR, after);
  const csv = await succeed(['leads'], { DATA_DIR: after });
  expect(confirmed.filter((email) => !csv.includes(email))).toEqual([]);
});

it('loses no new editor, token or folder to a power cut', { timeout: 120_000 }, async () => {
  const [parent, disk, after] = [await scratch(), await scratch(), await scratch()];
  const DATA_DIR = join(parent, 'new', 'data');
  await succeed(['editors', 'add', 'Ana', '--generate'], { DATA_DIR, ...recordingFlushes(disk) });

  await afterPowerCut(disk, parent, after);
  for (const path of ['tokens.json', 'content-lake/editors.json'])
    expect(await readFile(join(after, 'new/data', path), 'utf8')).toBe(
      await readFile(join(DATA_DIR, path), 'utf8'),
    );
  expect(await readdir(join(after, 'new/data/content-lake'))).toContain('assets');
});
