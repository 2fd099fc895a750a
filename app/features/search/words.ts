import { fold } from '../../../lib/slugify';

/** Letters and digits, with the signs that end names such as C++ and C#. */
export const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:\+\+|#)?/gu;

const TOO_COMMON = new Set(
  'a ao aos as com como da das de do dos e em na nas no nos o os ou para por que se um uma'.split(' '),
);

/** The words of a text as the index holds them. */
export function wordsOf(text: string): string[] {
  return (fold(text).match(WORD) ?? []).filter((word) => !TOO_COMMON.has(word));
}
