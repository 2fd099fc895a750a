/** The longest form that passes validation, in three-byte characters, takes 53 kB once percent-encoded. */
export const MAX_BODY_BYTES = 64 * 1024;
const LOOPBACK = /^(?:localhost|127\.0\.0\.1|\[::1\])(?::\d+)?$/;
/** All but the tab and the line feed. Postgres cannot store a NUL, and a browser posts a line break as CRLF. */
const CONTROLS = /[^\P{Cc}\t\n]/gu;

/** A post that names no source is not from a browser, so no other site's page can have caused it. */
export function isCrossSite(headers: Headers, siteUrl: string): boolean {
  const source = headers.get('Sec-Fetch-Site');
  if (source) return source !== 'same-origin' && source !== 'none';
  const origin = headers.get('Origin');
  const host = headers.get('Host') ?? '';
  return origin !== null && origin !== siteUrl && !(LOOPBACK.test(host) && origin === `http://${host}`);
}

async function readLimited({ body, headers }: Request): Promise<string | undefined> {
  if (Number(headers.get('Content-Length')) > MAX_BODY_BYTES) return undefined;
  if (!body) return '';
  const reader = body.getReader();
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    size += read.value.byteLength;
    // The rest is left unread and not cancelled, which would destroy the socket before the refusal is sent.
    if (size > MAX_BODY_BYTES) return undefined;
    chunks.push(read.value);
  }
  return Buffer.concat(chunks).toString();
}

/** The fields of a URL-encoded form, or nothing if it is too large. */
export async function readFields(request: Request): Promise<Record<string, string> | undefined> {
  const text = await readLimited(request);
  if (text === undefined) return undefined;
  return Object.fromEntries(
    [...new URLSearchParams(text)].map(([name, value]) => [name, value.replace(CONTROLS, '')]),
  );
}
