/** Puts restored stores in the place of those in DATA_DIR, in a way that a kill at any moment cannot leave half done. */
import { existsSync } from 'node:fs';
import { cp, mkdir, readdir, rename, rm } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { LAKE_DIRECTORY, MEDIA_CACHE_DIRECTORY, storesIn } from '../../lib/data-layout.server';
import { OperatorError } from '../../lib/operator-error';
import { flushToDisk, flushTree } from '../disk';
import { holdLock, StoreInUseError } from './lock';

const UNFINISHED_RESTORE = 'restore.unfinished';
/** Once a folder has this name the restore has happened, and whoever comes next finishes moving it in. */
export const PENDING_RESTORE = 'restore.ready';

/** Takes the lock of each store that has one, and gives a function that lets them go. */
export function lockStores(dataDir: string, isWanted: (lock: string) => boolean = existsSync): () => void {
  const unlocks: (() => void)[] = [];
  const unlockAll = () => unlocks.forEach((unlock) => unlock());
  try {
    for (const { lock } of Object.values(storesIn(dataDir))) if (isWanted(lock)) unlocks.push(holdLock(lock));
    return unlockAll;
  } catch (error) {
    unlockAll();
    if (!(error instanceof StoreInUseError)) throw error;
    throw new OperatorError(`A running site or another command is using ${dataDir}. Stop it first.`);
  }
}

const remove = (path: string) => rm(path, { recursive: true, force: true });

/** Every step can be taken again. The folders themselves stay, since the locks are in them. */
async function moveIn(dataDir: string) {
  const ready = join(dataDir, PENDING_RESTORE);
  // It may hold assets that the restored dataset lacks. The last good copies are a hosted dataset's, and so they stay.
  if (existsSync(join(ready, LAKE_DIRECTORY))) await remove(join(dataDir, MEDIA_CACHE_DIRECTORY));
  for (const store of await readdir(ready)) {
    for (const name of await readdir(join(ready, store))) {
      const target = join(dataDir, store, name);
      // SQLite would replay the old database's log over the new one.
      for (const path of [`${target}-wal`, `${target}-shm`, target]) await remove(path);
      await rename(join(ready, store, name), target);
    }
    flushToDisk(join(dataDir, store));
  }
  await remove(ready);
  flushToDisk(dataDir);
}

async function whileLocked(dataDir: string, task: () => Promise<void>) {
  const unlock = lockStores(dataDir, (lock) => existsSync(dirname(lock)));
  try {
    await task();
  } finally {
    unlock();
  }
}

export async function finishInterruptedRestore(dataDir: string): Promise<void> {
  const isPending = () => existsSync(join(dataDir, PENDING_RESTORE));
  if (!isPending()) return;
  await whileLocked(dataDir, async () => {
    if (isPending()) await moveIn(dataDir);
  });
}

/** `stores` are folders, each named as its place in DATA_DIR. `confirm` runs under the locks, and may throw. */
export async function replaceStores(dataDir: string, stores: string[], confirm: () => void): Promise<void> {
  for (const store of stores) await mkdir(join(dataDir, basename(store)), { recursive: true, mode: 0o700 });
  await whileLocked(dataDir, async () => {
    confirm();
    if (existsSync(join(dataDir, PENDING_RESTORE))) await moveIn(dataDir);
    const unfinished = join(dataDir, UNFINISHED_RESTORE);
    await remove(unfinished);
    try {
      await mkdir(unfinished, { mode: 0o700 });
      for (const store of stores) await cp(store, join(unfinished, basename(store)), { recursive: true });
      await flushTree(unfinished);
      await rename(unfinished, join(dataDir, PENDING_RESTORE));
    } finally {
      await remove(unfinished);
    }
    flushToDisk(dataDir);
    await moveIn(dataDir);
  });
}
