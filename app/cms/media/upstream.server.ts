import { readAtMost } from '../../read-at-most.server';
import type { DatasetAddress } from '../client.server';
import type { Media } from './disk-cache.server';
import { MediaError, mediaNotFound } from './media-error';

const SANITY_CDN = 'https://cdn.sanity.io';
const DEADLINE_MS = 30_000;
const MAX_ASSET_BYTES = 100 * 1024 * 1024;
/** A browser would run these from our origin, as `script-src 'self'` allows, whatever headers come with them. */
const RUNNABLE_TYPE = /script|css/;

export function assetUrl(
  { apiHost, projectId, dataset }: DatasetAddress,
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

/** What is downloaded is kept for good, so a proxy's error page, sent with a 200, must not pass for the asset. */
async function checkKind({ pathname }: URL, { type, bytes }: Media) {
  if (pathname.startsWith('/images/')) return void (await (await import('sharp')).default(bytes).metadata());
  const isAnotherKind = pathname.endsWith('.pdf')
    ? !bytes.subarray(0, 1024).includes('%PDF')
    : type === 'text/html' && !/\.html?$/.test(pathname);
  if (isAnotherKind) throw new Error('The answer is not the file that was asked for');
}

/** Throws a MediaError, whatever goes wrong. */
export async function download(
  url: URL,
  { deadlineMs = DEADLINE_MS, maxBytes = MAX_ASSET_BYTES } = {},
): Promise<Media> {
  const request = new AbortController();
  const deadline = setTimeout(() => request.abort(), deadlineMs);
  try {
    const response = await fetch(url, { signal: request.signal, redirect: 'error' });
    const bytes = await readAtMost(response, maxBytes);
    if (!bytes) throw new Error(`The asset is over ${maxBytes} bytes`);
    if (response.status === 200) {
      const media = { type: typeOf(response), bytes };
      await checkKind(url, media);
      return media;
    }
    if (response.status === 404) throw mediaNotFound();
    if (response.status === 400)
      throw new MediaError(400, 'Não é possível transformar esta imagem com estes parâmetros.');
    throw new Error(`${url.origin} answered ${response.status}`);
  } catch (cause) {
    if (cause instanceof MediaError) throw cause;
    request.abort();
    throw new MediaError(502, 'Não foi possível obter o arquivo. Tente novamente em instantes.', { cause });
  } finally {
    clearTimeout(deadline);
  }
}
