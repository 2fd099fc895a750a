import { createHash } from 'node:crypto';

export const hashSource = (text: string) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;

/**
 * Takes the mark off the scripts that carry it, and hashes those alone. A script that reached the page any other way
 * could not know the mark, so it gets no hash. Without the mark, the same content gives the same bytes.
 */
export function hashMarkedScripts(marked: string, mark: string): { html: string; hashes: string[] } {
  const pieces = marked.split(` nonce="${mark}"`);
  const hashes = pieces
    .slice(1)
    .map((piece) => hashSource(piece.slice(piece.indexOf('>') + 1, piece.indexOf('</script>'))));
  return { html: pieces.join(''), hashes };
}
