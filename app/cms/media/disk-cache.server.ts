import type { FileHandle } from 'node:fs/promises';
import { createDiskStore } from '../../content/disk-store.server';

/** In DATA_DIR. */
const MAX_TYPE_BYTES = 256;

export type Media = { type: string; bytes: Buffer<ArrayBuffer> };
export type Download = { type: string; stream: ReadableStream<Uint8Array> };
/** The bytes begin at `offset`. Whoever gets one closes it. */
export type CachedFile = { type: string; file: FileHandle; offset: number; size: number };

type Produce = () => Promise<Media | Download>;

// A file holds the content type, a line break, and the bytes.
async function* pack(media: Media | Download) {
  yield Buffer.from(`${media.type}\n`);
  yield* 'bytes' in media ? [media.bytes] : media.stream;
}

async function unpack(file: FileHandle): Promise<CachedFile | undefined> {
  const [{ buffer }, { size }] = await Promise.all([file.read(Buffer.alloc(MAX_TYPE_BYTES)), file.stat()]);
  const [line, type] = /^([\w.+-]+\/[\w.+-]+)\n/.exec(buffer.toString('latin1')) ?? [];
  return line && type ? { type, file, offset: line.length, size: size - line.length } : undefined;
}

/** Media by key, within `maxBytes`. Simultaneous callers share one call of `produce`, and each reads the file by itself. */
export function createDiskCache(root: string, maxBytes: number) {
  const store = createDiskStore(root, maxBytes);
  const pending = new Map<string, Promise<Media | undefined>>();

  async function open(key: string): Promise<CachedFile | undefined> {
    const file = await store.open(key);
    const cached = file && (await unpack(file).catch(() => undefined));
    if (!cached) await file?.close();
    return cached;
  }

  /** Gives back what was made in memory, which a download is not. */
  async function fill(key: string, produce: Produce): Promise<Media | undefined> {
    const media = await produce();
    await store.set(key, pack(media));
    if ('bytes' in media) return media;
    // A disk that failed left it unread. A download that failed throws here.
    await media.stream.cancel();
    return undefined;
  }

  return {
    deleteWhere: store.deleteWhere,
    /** The file or, where the disk cannot keep it, what `produce` gives. */
    async get(key: string, produce: Produce): Promise<CachedFile | Media | Download> {
      const cached = pending.has(key) ? undefined : await open(key);
      if (cached) return cached;
      const filling = pending.get(key) ?? fill(key, produce).finally(() => pending.delete(key));
      pending.set(key, filling);
      const made = await filling;
      return (await open(key)) ?? made ?? produce();
    },
  };
}
