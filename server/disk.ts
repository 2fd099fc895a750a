import { closeSync, fsyncSync, openSync } from 'node:fs';
import { open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import pLimit from 'p-limit';
import { errorCode } from '../lib/operator-error';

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

/** Windows can neither open a directory nor flush what is open for reading, and journals renames by itself. */
const CAN_FLUSH = process.platform !== 'win32';
/** A file system commits flushes that wait together in one go. */
const FLUSHES_AT_ONCE = 16;

/** Makes a file's content, or a directory's entries, outlast a power cut. */
export function flushToDisk(path: string): void {
  if (!CAN_FLUSH) return;
  const descriptor = openSync(path, 'r');
  try {
    fsyncSync(descriptor);
  } finally {
    closeSync(descriptor);
  }
}

/** Flushes a directory and everything below it. */
export async function flushTree(directory: string): Promise<void> {
  if (!CAN_FLUSH) return;
  const limit = pLimit(FLUSHES_AT_ONCE);
  async function flush(path: string) {
    const handle = await open(join(directory, path));
    await handle.sync().finally(() => handle.close());
  }
  const paths = ['.', ...(await readdir(directory, { recursive: true }))];
  await Promise.all(paths.map((path) => limit(flush, path)));
}
