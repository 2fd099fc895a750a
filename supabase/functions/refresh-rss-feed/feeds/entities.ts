import { Parser } from 'htmlparser2';

export const escapeText = (text: string) =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('"', '&quot;');

/** Escapes all but whole entities. Left alone, the `&copy` of `?a=1&copy=2` would become ©. */
export const escapeStrays = (text: string) =>
  text.replace(/&(?!#?\w{1,32};)/g, '&amp;').replaceAll('<', '&lt;');

/** Decodes HTML's named and numeric entities once. Any other name stays as it was written. */
export function decodeEntities(text: string): string {
  if (!text.includes('&')) return text;
  let decoded = '';
  new Parser({ ontext: (piece) => (decoded += piece) }).end(escapeStrays(text));
  return decoded;
}
