import pLimit from 'p-limit';
import { drawCover } from '../art/cover';
import type { DatasetAddress } from '../client.server';
import type { Size } from '../image-url';
import { patiently } from '../outage/availability.server';
import type { Download, Media } from './disk-cache.server';
import type { Transform } from './image-parameters';
import { MediaError } from './media-error';
import type { MediaSource, ShareCard } from './media-request';
import { redraw, type Spares } from './spares.server';
import { assetUrl, downloadImage, openDownload } from './upstream.server';

const DOWNLOADS_AT_ONCE = 6;
/** Each takes one of Node's four worker threads, which file reads and compression need too. */
const ENCODINGS_AT_ONCE = 2;
export const MAX_WAITING = 200;
/** sharp's default effort takes seconds for a large image, to save a few per cent. */
const AVIF_EFFORT = 2;

/** Runs so many tasks at once, and refuses a task at once when too many wait. */
export function boundedQueue(concurrency: number) {
  const limit = pLimit(concurrency);
  return async <Result>(task: () => Promise<Result>): Promise<Result> => {
    if (limit.pendingCount >= MAX_WAITING)
      throw new MediaError(503, 'O servidor está ocupado. Tente novamente em instantes.');
    return limit(task);
  };
}

const downloading = boundedQueue(DOWNLOADS_AT_ONCE);
const encoding = boundedQueue(ENCODINGS_AT_ONCE);

// Loaded on first use: with a warm cache the site may never need it.
const decode = async (input: Buffer) => (await import('sharp')).default(input);

async function rasteriseCover(slug: string, size: Size): Promise<Media> {
  const drawing = await decode(Buffer.from(drawCover(slug)));
  const webp = await drawing
    .resize({ ...size, fit: 'cover' })
    .webp()
    .toBuffer();
  return { type: 'image/webp', bytes: Buffer.from(webp) };
}

async function rasteriseShareCard(card: ShareCard): Promise<Media> {
  const { drawShareImage } = await import('./share-image.server');
  return { type: 'image/jpeg', bytes: Buffer.from(await drawShareImage(card)) };
}

async function fetchImage(dataset: DatasetAddress, name: string, transform: Transform): Promise<Media> {
  const fetchAs = (wanted: Transform) =>
    downloading(() => downloadImage(assetUrl(dataset, 'images', name, wanted)));
  if (transform.fm !== 'avif') return fetchAs(transform);

  // Sanity's CDN gives AVIF only through `auto=format`, and when it chooses to.
  const { bytes } = await fetchAs({ ...transform, fm: 'png', q: undefined });
  const encode = async () =>
    (await decode(bytes)).avif({ quality: transform.q, effort: AVIF_EFFORT }).toBuffer();
  return { type: 'image/avif', bytes: Buffer.from(await encoding(encode)) };
}

/** What stands in for a dataset that can be down. */
export type Standby = { spares: Spares; isDown(): boolean };

async function fetchOrRedraw(
  dataset: DatasetAddress,
  name: string,
  transform: Transform,
  { spares, isDown }: Standby,
) {
  const spare = await spares.get(name);
  if (!spare) {
    const image = await fetchImage(dataset, name, transform);
    spares.keep(name);
    return image;
  }
  try {
    if (!isDown()) return await patiently(fetchImage(dataset, name, transform));
  } catch (error) {
    if (error instanceof MediaError && error.status < 500) throw error;
  }
  return encoding(() => redraw(name, spare, transform));
}

export function produceMedia(
  source: MediaSource,
  dataset: DatasetAddress,
  standby?: Standby,
): Promise<Media | Download> {
  switch (source.kind) {
    case 'image':
      return standby
        ? fetchOrRedraw(dataset, source.name, source.transform, standby)
        : fetchImage(dataset, source.name, source.transform);
    case 'file':
      return downloading(() => openDownload(assetUrl(dataset, 'files', source.name)));
    case 'cover':
      return encoding(() => rasteriseCover(source.slug, source.size));
    case 'share':
      return encoding(() => rasteriseShareCard(source.card));
  }
}
