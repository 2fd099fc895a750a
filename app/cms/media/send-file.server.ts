import type { Socket } from 'node:net';
import parseRange from 'range-parser';
import { NO_STORE } from '../../../lib/cache-policies';
import { atVisitorsPace } from './backpressure.server';
import type { CachedFile } from './disk-cache.server';

const UNSATISFIABLE = -1;

/** The one range that is asked for. HTTP lets a server answer any other request with the whole file. */
function rangeOf({ headers }: Request, size: number, etag: string | null) {
  const asked = headers.get('Range') ?? '';
  if (!/^bytes=[\d\s,-]*\d[\d\s,-]*$/.test(asked) || (headers.get('If-Range') ?? etag) !== etag)
    return undefined;
  // The parser refuses a suffix longer than the file, which means all of it.
  if (Number(/^bytes=-(\d+)$/.exec(asked)?.[1]) > size) return undefined;
  const ranges = parseRange(size, asked, { combine: true });
  if (ranges === UNSATISFIABLE) return ranges;
  return Array.isArray(ranges) && ranges.length === 1 ? ranges[0] : undefined;
}

/** Streams a file, or the range of it that is asked for, and closes it. */
export async function sendFile(
  request: Request,
  { file, offset, size }: CachedFile,
  headers: Headers,
  socket?: Socket,
) {
  const range = rangeOf(request, size, headers.get('ETag'));
  if (range === UNSATISFIABLE) {
    await file.close();
    return new Response(null, { status: 416, headers: { ...NO_STORE, 'Content-Range': `bytes */${size}` } });
  }

  const { start, end } = range ?? { start: 0, end: size - 1 };
  headers.set('Accept-Ranges', 'bytes');
  headers.set('Content-Length', String(end - start + 1));
  if (range) headers.set('Content-Range', `bytes ${start}-${end}/${size}`);
  // Or an SVG's range would be compressed, and no longer be the bytes that it names.
  if (range && !headers.get('Cache-Control')?.includes('no-transform'))
    headers.append('Cache-Control', 'no-transform');
  const init = { status: range ? 206 : 200, headers };
  if (request.method === 'HEAD' || size === 0) {
    await file.close();
    return new Response(null, init);
  }
  // Remix drops the response of a visitor who has left, and the signal then closes the file.
  const bytes = file.createReadStream({ start: offset + start, end: offset + end, signal: request.signal });
  return new Response(atVisitorsPace(bytes, socket), init);
}
