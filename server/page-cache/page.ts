import { createHash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import { CACHE, contentPolicy } from '../../lib/cache-policies';

/** A higher one saves 2 kB of a page, and takes longer than rendering it. */
const BROTLI = { params: { [constants.BROTLI_PARAM_QUALITY]: 5 } };

const ENCODERS = {
  br: (body: Uint8Array) => promisify(brotliCompress)(body, BROTLI),
  gzip: (body: Uint8Array) => promisify(gzip)(body),
  identity: (body: Uint8Array) => Promise.resolve(body),
};

type Encoding = keyof typeof ENCODERS;

/** An answer as it goes on the wire. Only one that may be kept has an `etag`. */
export type Page = { status: number; headers: Record<string, string>; etag?: string; body: Uint8Array };

const offer = (name: string) => new RegExp(`(?:^|[ ,])${name}\\b(?! *; *q=0(?:\\.0*)? *(?:,|$))`, 'i');
const [OFFERS_BROTLI, OFFERS_GZIP] = [offer('br'), offer('gzip')];

export function encodingFor(accepted = ''): Encoding {
  if (OFFERS_BROTLI.test(accepted)) return 'br';
  return OFFERS_GZIP.test(accepted) ? 'gzip' : 'identity';
}

/** Reads the app's answer. Gives its page in any encoding, each made once. */
export async function readPage(response: Response): Promise<(encoding: Encoding) => Promise<Page>> {
  const { status } = response;
  const plain = new Uint8Array(await response.arrayBuffer());
  const isShared = status === 200 && response.headers.get('Cache-Control') === CACHE.content;
  // By content, so that it is the same on every instance and outlives a change to another page.
  const etag = isShared
    ? `"${createHash('sha256').update(plain).digest('base64url').slice(0, 22)}"`
    : undefined;
  const vary = [response.headers.get('Vary'), 'Accept-Encoding'].filter(Boolean).join(', ');
  const common = { ...Object.fromEntries(response.headers), vary, ...(etag && { etag: `W/${etag}` }) };

  async function encode(encoding: Encoding): Promise<Page> {
    if (plain.length === 0) return { status, headers: common, body: plain };
    // A copy, since zlib's result is a part of a larger buffer, all of which would be kept.
    const body = Buffer.from(new Uint8Array(await ENCODERS[encoding](plain)).buffer);
    const coding = encoding !== 'identity' && { 'content-encoding': encoding };
    return { status, headers: { ...common, ...coding, 'content-length': String(body.length) }, etag, body };
  }

  const pages: Partial<Record<Encoding, Promise<Page>>> = {};
  return (encoding) => (pages[encoding] ??= encode(encoding));
}

export function send(
  { status, headers, etag, body }: Page,
  request: IncomingMessage,
  response: ServerResponse,
): void {
  const purpose = etag && request.headers['sec-purpose'];
  const sent = purpose ? { ...headers, 'cache-control': contentPolicy(purpose) } : headers;
  if (!etag || !request.headers['if-none-match']?.includes(etag))
    return void response.writeHead(status, sent).end(body);

  // A browser takes a 304's headers for the page's own, so the page's policy must be among them.
  const { 'content-length': _length, 'content-encoding': _encoding, ...rest } = sent;
  response.writeHead(304, rest).end();
}
