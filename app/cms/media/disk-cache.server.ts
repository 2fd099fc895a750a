import { createDiskStore } from '../disk-store.server';

/** In DATA_DIR. */
export const MEDIA_CACHE_DIRECTORY = 'media-cache';

export type Media = { type: string; bytes: Buffer<ArrayBuffer> };

// A file holds the content type, a line break, and the bytes.
const pack = ({ type, bytes }: Media) => Buffer.concat([Buffer.from(`${type}\n`), bytes]);

function unpack(stored: Buffer<ArrayBuffer> | undefined): Media | undefined {
  const [line, type] = /^([\w.+-]+\/[\w.+-]+)\n/.exec(stored?.toString('latin1', 0, 256) ?? '') ?? [];
  return stored && line && type ? { type, bytes: stored.subarray(line.length) } : undefined;
}

/** Media by key, within `maxBytes`. Simultaneous callers share one read, or one call of `produce`. */
export function createDiskCache(root: string, maxBytes: number) {
  const store = createDiskStore(root, maxBytes);
  const pending = new Map<string, Promise<Media>>();

  async function readOrProduce(key: string, produce: () => Promise<Media>): Promise<Media> {
    const cached = unpack(await store.get(key));
    if (cached) return cached;
    const media = await produce();
    await store.set(key, pack(media));
    return media;
  }

  return function cached(key: string, produce: () => Promise<Media>): Promise<Media> {
    const media = pending.get(key) ?? readOrProduce(key, produce).finally(() => pending.delete(key));
    pending.set(key, media);
    return media;
  };
}
