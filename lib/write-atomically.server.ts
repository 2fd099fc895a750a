import { randomUUID } from 'node:crypto';
import { mkdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';

export const UNFINISHED_SUFFIX = '.tmp';

/** Writes a file that only its owner can read. A reader, or a restart after a crash, finds all of it or none. */
export async function writeAtomically(
  path: string,
  data: string | Uint8Array | AsyncIterable<Uint8Array>,
): Promise<void> {
  const unfinished = `${path}.${randomUUID()}${UNFINISHED_SUFFIX}`;
  await mkdir(dirname(path), { recursive: true });
  try {
    await writeFile(unfinished, data, { mode: 0o600, flush: true });
    await rename(unfinished, path);
  } catch (error) {
    await rm(unfinished, { force: true });
    throw error;
  }
}
