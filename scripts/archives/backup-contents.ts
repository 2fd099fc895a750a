import { existsSync } from 'node:fs';
import { mkdir, readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { LAKE_DIRECTORY, lakeFiles, SUPABASE_DIRECTORY } from '../../lib/data-layout.server';
import { OperatorError } from '../../lib/operator-error';
import { NewerDataError } from '../../server/data-directory';
import { openLake } from '../../server/embedded/content-lake';
import { refuseNewerData } from '../../server/embedded/newer-data';
import { dumpShape } from '../../server/embedded/supabase/dump';
import { createFromDump } from '../../server/embedded/supabase/set-up';
import { causeOf } from '../phrases';
import { A_BACKUP, checkManifest, DUMP_FILE, type Manifest, NEWER_BACKUP } from './manifest';
import { BadArchive, readArchive } from './unpack';

/** By the names that `restore --only` takes. */
export const STORES = {
  content: { folder: LAKE_DIRECTORY, holds: 'content' },
  supabase: { folder: SUPABASE_DIRECTORY, holds: 'news and leads' },
};
export type StoreName = keyof typeof STORES;

const LAKE_FILE = /^content-lake\/(lake\.sqlite|editors\.json|assets\/\w[\w.-]*)$/;

/** Opening it reads every document and editor. */
async function proveLake(directory: string, dataset: string) {
  const { database, editors, lock } = lakeFiles(directory);
  if (!existsSync(database) || !existsSync(editors))
    throw new BadArchive('is damaged: its dataset is incomplete');
  await (await openLake({ directory, dataset, tokens: [] })).close();
  for (const path of [lock, `${database}-wal`, `${database}-shm`]) await rm(path, { force: true });
}

async function buildStores(
  directory: string,
  { sha256, dataset }: Manifest,
  only?: StoreName,
): Promise<string[]> {
  const stranger = Object.keys(sha256).find((path) => path !== DUMP_FILE && !LAKE_FILE.test(path));
  if (stranger) throw new BadArchive(`holds a file that no backup has, ${JSON.stringify(stranger)}`);
  if (only)
    await rm(join(directory, only === 'content' ? DUMP_FILE : LAKE_DIRECTORY), {
      recursive: true,
      force: true,
    });
  await refuseNewerData(directory);

  const lake = join(directory, LAKE_DIRECTORY);
  if (existsSync(lake)) await proveLake(lake, dataset);

  const supabase = join(directory, SUPABASE_DIRECTORY);
  const dumpFile = join(directory, DUMP_FILE);
  if (existsSync(dumpFile)) {
    const { migrations } = dumpShape.parse(JSON.parse(await readFile(dumpFile, 'utf8')));
    await mkdir(supabase, { mode: 0o700 });
    await createFromDump(supabase, dumpFile, migrations);
  }

  const stores = [lake, supabase].filter((store) => existsSync(store));
  if (stores.length === 0) throw new BadArchive(`holds no ${only ? STORES[only].holds : 'data'}`);
  return stores;
}

/** Checks all of a backup, by making working stores of it in `directory`: both, or `only` one. */
export function openBackup(
  file: string,
  directory: string,
  only?: StoreName,
): Promise<Manifest & { stores: string[] }> {
  return readArchive({ file, directory, expected: A_BACKUP }, async () => {
    const manifest = await checkManifest(directory);
    try {
      return { ...manifest, stores: await buildStores(directory, manifest, only) };
    } catch (error) {
      if (error instanceof NewerDataError) throw new BadArchive(NEWER_BACKUP);
      throw error instanceof OperatorError ? new BadArchive(`cannot be restored. ${causeOf(error)}`) : error;
    }
  });
}
