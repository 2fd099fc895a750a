import { isDeepStrictEqual } from 'node:util';
import MiniSearch, { type Query } from 'minisearch';
import { excerptOf } from './excerpt';
import { wordsOf } from './words';

export const RESULTS_PER_PAGE = 10;
const MAX_WORDS = 8;
const MIN_PREFIX_LENGTH = 2;
/** Among shorter words, one letter more or less is simply another word. */
const MIN_TYPO_LENGTH = 4;
const MIN_PART_LENGTH = 2;

type Entry = {
  id: string;
  kind: string;
  href: string;
  title: string;
  description: string;
  passages: string[];
};

/** The word with each pair of neighbours swapped: one slip of the fingers, but two edits to the library. */
const swaps = (word: string) =>
  Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  );

/** The word cut in two at each place, for a space or hyphen left out, as in "iso27001" and "wifi". */
const splits = (word: string): Query[] =>
  Array.from({ length: word.length - 2 * MIN_PART_LENGTH + 1 }, (_, at) => ({
    combineWith: 'AND',
    queries: [word.slice(0, at + MIN_PART_LENGTH), word.slice(at + MIN_PART_LENGTH)],
  }));

function asTyped(word: string): Query {
  const singular = word.length > MIN_TYPO_LENGTH && word.endsWith('s') ? [word.slice(0, -1)] : [];
  return {
    combineWith: 'OR',
    queries: [{ queries: [word], prefix: word.length >= MIN_PREFIX_LENGTH }, ...singular],
  };
}

export function createSearchIndex() {
  const entries = new Map<string, Entry>();
  const index = new MiniSearch<Entry>({
    fields: ['title', 'href', 'description', 'passages'],
    stringifyField: (value) => [value].flat().join('\n'),
    tokenize: wordsOf,
    searchOptions: { boost: { title: 6, href: 2, description: 2 } },
  });

  /** A word is taken for a typo only when nothing starts with it, so that "rede" never finds "pede". */
  function queryFor(word: string): Query {
    if (word.length < MIN_TYPO_LENGTH || index.search(asTyped(word)).length) return asTyped(word);
    return { combineWith: 'OR', queries: [{ queries: [word], fuzzy: 1 }, ...swaps(word), ...splits(word)] };
  }

  /** Documents with every word or, when there is none, with some of them, which `partial` tells. */
  function find(words: string[]) {
    // Looking for typos costs a search for each word, and a document with them all shows that there is none.
    const exact = index.search({ combineWith: 'AND', queries: words.map(asTyped) });
    if (exact.length) return { hits: exact, partial: false };
    const queries = words.map(queryFor);
    const withAll = index.search({ combineWith: 'AND', queries });
    const hits = withAll.length ? withAll : index.search({ combineWith: 'OR', queries });
    return { hits, partial: hits.length > withAll.length };
  }

  function remove(id: string) {
    const entry = entries.get(id);
    if (entry) index.remove(entry);
    entries.delete(id);
  }

  function put(entry: Entry) {
    // A new phone number has every document read again, and leaves the text of most as it was.
    if (isDeepStrictEqual(entry, entries.get(entry.id))) return;
    remove(entry.id);
    entries.set(entry.id, entry);
    index.add(entry);
  }

  function search(text: string, wantedPage = 1) {
    const { hits, partial } = find([...new Set(wordsOf(text))].slice(0, MAX_WORDS));
    const pageCount = Math.max(1, Math.ceil(hits.length / RESULTS_PER_PAGE));
    const page = wantedPage <= pageCount ? wantedPage : 1;
    const items = hits
      .slice((page - 1) * RESULTS_PER_PAGE, page * RESULTS_PER_PAGE)
      .flatMap(({ id, terms }) => {
        const entry = entries.get(id);
        if (!entry) return [];
        const { kind, href, title, description, passages } = entry;
        return [{ kind, href, title, excerpt: excerptOf(description, passages, terms) }];
      });
    return { items, total: hits.length, page, pageCount, partial };
  }

  return { put, remove, search };
}

export type SearchResults = ReturnType<ReturnType<typeof createSearchIndex>['search']>;
