import { open, readdir, readFile, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { LRUCache } from 'lru-cache';
import { log } from '../../lib/log.server';
import { UNFINISHED_SUFFIX, writeAtomically } from '../../lib/write-atomically.server';

/** Each format has a directory of its own, so that a version never reads or evicts another's files. */
const FORMAT_DIRECTORY = 'v1';
/** The least that a file takes on disk. */
const BLOCK_BYTES = 4096;

/**
 * Files by key, within `maxBytes`; the least recently used goes first. A key must be usable as a file name.
 * It only holds copies, so a disk that fails, or is emptied, is logged and never thrown.
 */
export function createDiskStore(root: string, maxBytes: number) {
  const directory = join(root, FORMAT_DIRECTORY);
  const remove = (name: string) =>
    rm(join(directory, name), { force: true }).catch((err: unknown) =>
      log.warn({ err }, 'A cached file could not be removed'),
    );
  const index = new LRUCache<string, number>({
    maxSize: maxBytes,
    sizeCalculation: (bytes) => Math.max(bytes, BLOCK_BYTES),
    dispose: (_bytes, key, reason) => void (reason === 'evict' && remove(key)),
  });

  async function indexExistingFiles() {
    const files = [];
    for (const name of await readdir(directory).catch(() => [])) {
      const stats = await stat(join(directory, name)).catch(() => undefined);
      if (stats && stats.size <= maxBytes && !name.endsWith(UNFINISHED_SUFFIX)) files.push({ name, stats });
      else await remove(name);
    }
    files.sort((a, b) => a.stats.mtimeMs - b.stats.mtimeMs);
    for (const { name, stats } of files) index.set(name, stats.size);
  }
  const indexed = indexExistingFiles();

  async function has(key: string): Promise<boolean> {
    await indexed;
    return index.get(key) !== undefined;
  }

  return {
    has,
    async get(key: string): Promise<Buffer<ArrayBuffer> | undefined> {
      return (await has(key)) ? readFile(join(directory, key)).catch(() => undefined) : undefined;
    },
    open: async (key: string) =>
      (await has(key)) ? open(join(directory, key)).catch(() => undefined) : undefined,
    async set(key: string, bytes: Buffer | AsyncIterable<Uint8Array>): Promise<void> {
      await indexed;
      try {
        await writeAtomically(join(directory, key), bytes);
        const { size } = await stat(join(directory, key));
        if (size <= maxBytes) index.set(key, size);
        else await remove(key);
      } catch (err) {
        log.warn({ err }, 'A file could not be cached');
      }
    },
    async delete(key: string): Promise<void> {
      await indexed;
      if (index.delete(key)) await remove(key);
    },
    async deleteWhere(isUnwanted: (key: string) => boolean): Promise<void> {
      await indexed;
      for (const key of [...index.keys()].filter(isUnwanted)) if (index.delete(key)) await remove(key);
    },
  };
}
