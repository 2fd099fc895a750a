import { arrayBuffer } from 'node:stream/consumers';
import type { DatasetLocation } from '../../../lib/sanity-client.server';
import type { Download, Media } from './disk-cache.server';
import { MediaError, mediaNotFound } from './media-error';

const SANITY_CDN = 'https://cdn.sanity.io';
const DEADLINE_MS = 30_000;
const MAX_ASSET_BYTES = 100 * 1024 * 1024;
const PDF_MARK_WITHIN = 1024;
/** A browser would run these from our origin, as `script-src 'self'` allows, whatever headers come with them. */
const RUNNABLE_TYPE = /script|css/;

export function assetUrl(
  { apiHost, projectId, dataset }: DatasetLocation,
  folder: 'images' | 'files',
  name: string,
  parameters: Record<string, string | number | undefined> = {},
): URL {
  const url = new URL(`/${folder}/${projectId}/${dataset}/${name}`, apiHost ?? SANITY_CDN);
  for (const [key, value] of Object.entries(parameters)) {
    if (value !== undefined) url.searchParams.set(key, String(value));
  }
  return url;
}

function typeOf(response: Response): string {
  const type = /^[\w.+-]{1,100}\/[\w.+-]{1,100}/
    .exec(response.headers.get('Content-Type') ?? '')?.[0]
    .toLowerCase();
  return type && !RUNNABLE_TYPE.test(type) ? type : 'application/octet-stream';
}

/** What is downloaded is kept for good, so a proxy's error page, sent with a 200, must not pass for the file. */
function checkKind({ pathname }: URL, type: string, head: Buffer) {
  const isAnotherKind = pathname.endsWith('.pdf')
    ? !head.subarray(0, PDF_MARK_WITHIN).includes('%PDF')
    : type === 'text/html' && !/\.html?$/.test(pathname);
  if (isAnotherKind) throw new Error('The answer is not the file that was asked for');
}

function checkStatus({ origin }: URL, { status }: Response) {
  if (status === 404) throw mediaNotFound();
  if (status === 400)
    throw new MediaError(400, 'Não é possível transformar esta imagem com estes parâmetros.');
  if (status !== 200) throw new Error(`${origin} answered ${status}`);
}

function asMediaError(cause: unknown): MediaError {
  if (cause instanceof MediaError) return cause;
  return new MediaError(502, 'Não foi possível obter o arquivo. Tente novamente em instantes.', { cause });
}

/** It and its stream fail with a MediaError, whatever goes wrong. Time spent waiting for the reader is not counted. */
export async function openDownload(
  url: URL,
  { deadlineMs = DEADLINE_MS, maxBytes = MAX_ASSET_BYTES } = {},
): Promise<Download> {
  const request = new AbortController();
  let msLeft = deadlineMs;
  let size = 0;

  async function inTime<Result>(step: () => Promise<Result>): Promise<Result> {
    const began = performance.now();
    const deadline = setTimeout(() => request.abort(), Math.max(msLeft, 0));
    try {
      return await step();
    } catch (cause) {
      request.abort();
      throw asMediaError(cause);
    } finally {
      clearTimeout(deadline);
      msLeft -= performance.now() - began;
    }
  }

  return inTime(async () => {
    const response = await fetch(url, { signal: request.signal, redirect: 'error' });
    checkStatus(url, response);
    const reader = response.body?.getReader();

    async function read() {
      const chunk = (await reader?.read())?.value;
      size += chunk?.byteLength ?? 0;
      if (size > maxBytes) throw new Error(`The asset is over ${maxBytes} bytes`);
      return chunk;
    }

    const head: Uint8Array[] = [];
    for (let chunk = await read(); chunk; chunk = size < PDF_MARK_WITHIN ? await read() : undefined)
      head.push(chunk);
    const type = typeOf(response);
    checkKind(url, type, Buffer.concat(head));

    const stream = new ReadableStream<Uint8Array>({
      async pull(controller) {
        const chunk = head.shift() ?? (await inTime(read));
        if (chunk) controller.enqueue(chunk);
        else controller.close();
      },
      cancel: () => request.abort(),
    });
    return { type, stream };
  });
}

/** A whole image, which must be one. Throws a MediaError, whatever goes wrong. */
export async function downloadImage(url: URL): Promise<Media> {
  const { type, stream } = await openDownload(url);
  try {
    const bytes = Buffer.from(await arrayBuffer(stream));
    await (await import('sharp')).default(bytes).metadata();
    return { type, bytes };
  } catch (cause) {
    throw asMediaError(cause);
  }
}
