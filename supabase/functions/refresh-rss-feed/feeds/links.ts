import { MAX_LINK_BYTES } from './limits.ts';

export const parseUrl = (text: string, base?: string) =>
  URL.canParse(text, base) ? new URL(text, base) : null;

export const isHttp = (url: URL) => url.protocol === 'http:' || url.protocol === 'https:';

export const withoutCredentials = (url: URL) => Object.assign(new URL(url), { username: '', password: '' });

/** An item's identity: its absolute http(s) address, with no tracking and no fragment. */
export function itemLink(written: string, base: string): string | null {
  const text = written
    .trim()
    .replace(/&(?:amp;|#0*38;|#x26;)+/gi, '&')
    .replace(/^www\./i, 'https://www.');
  // These would resolve to the feed itself.
  if (text === '' || text.startsWith('#')) return null;
  const parsed = parseUrl(text, base);
  if (!parsed || !isHttp(parsed)) return null;

  const url = withoutCredentials(parsed);
  url.hash = '';
  // `searchParams` would rewrite the escapes of the parameters that stay.
  const parameters = url.search.slice(1).split('&');
  url.search = parameters.filter((parameter) => parameter && !/^utm(_|%5f)/i.test(parameter)).join('&');
  // A serialised URL is ASCII, so its length is its size.
  return url.href.length <= MAX_LINK_BYTES ? url.href : null;
}
