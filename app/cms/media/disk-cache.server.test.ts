import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { log } from '../../../lib/log.server';
import { createDiskCache as createCache } from './disk-cache.server';

const media = { type: 'image/png', bytes: Buffer.alloc(10_000, '\n') };
const ROOM_FOR_TWO = 25_000;
let root, produce;
const files = async () => (await readdir(join(root, 'v1'))).sort();

/** Reads what the cache gives, in whichever form. */
function createDiskCache(...settings) {
  const cache = createCache(...settings);
  return async (key, make) => {
    const { type, bytes, stream, file, offset } = await cache.get(key, make);
    return { type, bytes: bytes ?? (await buffer(stream ?? file.createReadStream({ start: offset }))) };
  };
}

beforeEach(async () => {
  log.level = 'silent';
  root = await mkdtemp(join(tmpdir(), 'media-'));
  produce = vi.fn(async () => media);
});
afterEach(() => rm(root, { recursive: true, force: true }));

describe('the disk cache', () => {
  it('produces once for simultaneous callers, and not again after a restart', async () => {
    const cached = createDiskCache(root, ROOM_FOR_TWO);
    await Promise.all([cached('a', produce), cached('a', produce)]);
    expect(await createDiskCache(root, ROOM_FOR_TWO)('a', produce)).toEqual(media);
    expect(produce).toHaveBeenCalledOnce();
  });

  it('evicts what was used longest ago', async () => {
    const cached = createDiskCache(root, ROOM_FOR_TWO);
    for (const key of 'abac') await cached(key, produce);
    await vi.waitFor(async () => expect(await files()).toEqual(['a', 'c']), 30_000);
  });

  it('keeps neither a failure nor what could never fit', async () => {
    const cached = createDiskCache(root, 5000);
    await expect(cached('a', () => Promise.reject(new Error('down')))).rejects.toThrow('down');
    expect(await cached('a', produce)).toEqual(media);
    expect(await files()).toEqual([]);
  });

  it('keeps no half of a download that broke', async () => {
    async function* broken() {
      yield media.bytes;
      throw new Error('cut');
    }
    const download = async () => ({ type: media.type, stream: ReadableStream.from(broken()) });
    await expect(createDiskCache(root, ROOM_FOR_TWO)('a', download)).rejects.toThrow('cut');
    expect(await files()).toEqual([]);
  });

  it('passes a download on when the disk cannot take it', async () => {
    await writeFile(join(root, 'file'), '');
    const download = async () => ({ type: media.type, stream: ReadableStream.from([media.bytes]) });
    expect(await createDiskCache(join(root, 'file'), ROOM_FOR_TWO)('a', download)).toEqual(media);
  });

  it('clears what a crash left, and replaces a damaged file', async () => {
    await createDiskCache(root, ROOM_FOR_TWO)('a', produce);
    await writeFile(join(root, 'v1', 'a'), 'rubbish');
    await writeFile(join(root, 'v1', 'b.123.tmp'), 'half');
    expect(await createDiskCache(root, ROOM_FOR_TWO)('a', produce)).toEqual(media);
    expect(await files()).toEqual(['a']);
  });

  it('still answers when its directory is deleted, or cannot be made', async () => {
    const cached = createDiskCache(root, ROOM_FOR_TWO);
    await cached('a', produce);
    await rm(root, { recursive: true });
    expect(await cached('a', produce)).toEqual(media);
    expect(await createDiskCache(join(root, 'v1', 'a'), ROOM_FOR_TWO)('b', produce)).toEqual(media);
  });
});
