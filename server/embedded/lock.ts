import { dirname } from 'node:path';
import Database from 'libsql';

export class StoreInUseError extends Error {
  override name = 'StoreInUseError';

  constructor(directory: string) {
    super(`The data in ${directory} is in use by another process. Stop it, or choose another DATA_DIR.`);
  }
}

const held = new Set<string>();

export const isHeldHere = (file: string) => held.has(file);

/**
 * Node has no file locks, so an open SQLite transaction holds one, which the system drops when the process dies.
 * It has a file of its own because libsql keeps a connection alive until its prepared statements are collected.
 */
export function holdLock(file: string): () => void {
  const lock = new Database(file);
  try {
    lock.exec('PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE');
  } catch (error) {
    lock.close();
    const isHeld = error instanceof Database.SqliteError && error.code === 'SQLITE_BUSY';
    throw isHeld ? new StoreInUseError(dirname(file)) : error;
  }
  held.add(file);
  return () => {
    held.delete(file);
    lock.exec('ROLLBACK');
    lock.close();
  };
}
