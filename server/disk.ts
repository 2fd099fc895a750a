import { closeSync, fsyncSync, openSync } from 'node:fs';
import { errorCode } from './operator-error';

/** Past a quota or a limit on file size, SQLite says only that a write failed. */
const NO_ROOM = new Set([
  'ENOSPC',
  'EDQUOT',
  'EFBIG',
  'SQLITE_FULL',
  'SQLITE_IOERR_WRITE',
  'SQLITE_IOERR_SHMSIZE',
]);

export const isDiskFull = (error: unknown) => NO_ROOM.has(errorCode(error) ?? '');

/** Makes a file's content, or a directory's entries, outlast a power cut. */
export function flushToDisk(path: string): void {
  // Windows can neither open a directory nor flush what is open for reading, and journals renames by itself.
  if (process.platform === 'win32') return;
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}
