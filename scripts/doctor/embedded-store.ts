import { existsSync } from 'node:fs';
import { cp, stat } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { TOKENS_FILE } from '../../lib/data-layout.server';
import { errorCode, OperatorError } from '../../lib/operator-error';
import type { Settings } from '../../lib/settings.server';
import { holdLock, StoreInUseError } from '../../server/embedded/lock';
import { refuseNewerData } from '../../server/embedded/newer-data';
import { PENDING_RESTORE } from '../../server/embedded/replacement';
import { inScratch } from '../scratch';
import { Obstacle } from './finding';

type Store = { lock: string; database: string; assets?: string };

async function refuseUnusable(dataDir: string, { database }: Store) {
  if (existsSync(join(dataDir, PENDING_RESTORE)))
    throw new Obstacle(`A restore into ${dataDir} was interrupted.`, 'Run "npm start", which finishes it.');
  await stat(database).catch((error: unknown) => {
    throw errorCode(error) === 'ENOENT'
      ? new Obstacle(
          `It is embedded, and was never started in ${dataDir}.`,
          'Run "npm start" once, or point DATA_DIR at the folder that the site uses.',
        )
      : new Obstacle(
          `It cannot be read in ${dataDir} (${errorCode(error)}).`,
          'Check DATA_DIR, and run this as the user that runs the site.',
        );
  });
  await refuseNewerData(dataDir);
}

/** Copies nothing, and says so, if another process holds the store. */
async function copyIfIdle(dataDir: string, { lock, assets }: Store, destination: string): Promise<boolean> {
  let unlock;
  try {
    if (existsSync(lock)) unlock = holdLock(lock);
    // Reading the lock's file would drop the lock.
    const filter = (path: string) => path !== lock && path !== assets;
    for (const path of [dirname(lock), join(dataDir, TOKENS_FILE)].filter(existsSync))
      await cp(path, join(destination, relative(dataDir, path)), {
        recursive: true,
        dereference: true,
        filter,
      });
    return true;
  } catch (error) {
    if (error instanceof StoreInUseError) return false;
    throw error;
  } finally {
    unlock?.();
  }
}

/**
 * Asks the running site if there is one. Otherwise it opens a temporary copy, since opening a store writes to it:
 * it replays logs, applies migrations and records an address.
 */
export async function withEmbeddedStore<Connection extends { close(): Promise<void> }, Result>(
  settings: Settings,
  store: Store,
  reach: (settings: Settings) => Promise<Connection>,
  use: (connection: Connection) => Promise<Result>,
): Promise<Result> {
  const { dataDir } = settings;
  await refuseUnusable(dataDir, store);
  return inScratch(async (copy) => {
    const isCopied = await copyIfIdle(dataDir, store, copy);
    const connection = await reach(isCopied ? { ...settings, dataDir: copy } : settings).catch(
      (error: unknown) => {
        throw error instanceof OperatorError
          ? new OperatorError(error.message.replaceAll(copy, dataDir))
          : error;
      },
    );
    try {
      return await use(connection);
    } finally {
      await connection.close();
    }
  });
}
