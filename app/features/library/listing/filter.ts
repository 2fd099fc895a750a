import { fold } from '../../../../lib/slugify';

export const SEARCH_PARAM = 'q';
const PAGE_PARAM = 'pagina';
export const MAX_SEARCH_LENGTH = 100;

type Text = string | null | undefined;

/** A set of chips or tabs, or a dropdown: its labels by value, and the value that a document has. */
export type Facet<Item> = { options: Record<string, string>; of: (item: Item) => Text };

/** All that tells one listing from another. Facets are named by their parameter in the address. */
export type Rules<Item> = {
  pageSize: number;
  searched?: (item: Item) => Text[];
  facets: Record<string, Facet<Item>>;
};

/** A facet with no entry in `choices` stands at "Todos". */
export type Filter = { search: string; choices: Record<string, string>; page: number };

export type Results<Item> = { items: Item[]; total: number; page: number; pageCount: number };

const comparable = (text: string) =>
  fold(text)
    .replace(/\p{Cf}/gu, '')
    .replace(/\s+/g, ' ')
    .trim();

/** Folding is most of the cost of searching a long list, whose items outlive a request. */
const foldedTexts = new WeakMap<object, string[]>();

function searchedIn<Item extends object>(item: Item, { searched }: Rules<Item>): string[] {
  const texts = foldedTexts.get(item) ?? searched?.(item).map((text) => comparable(text ?? '')) ?? [];
  foldedTexts.set(item, texts);
  return texts;
}

/** A value that the listing does not know falls back to the default. */
export function readFilter<Item>(params: URLSearchParams, { searched, facets }: Rules<Item>): Filter {
  const choices = Object.entries(facets).flatMap(([name, { options }]) => {
    const value = comparable(params.get(name) ?? '');
    return Object.hasOwn(options, value) ? [[name, value]] : [];
  });
  const page = Number(params.get(PAGE_PARAM));
  return {
    search: searched ? (params.get(SEARCH_PARAM) ?? '').slice(0, MAX_SEARCH_LENGTH) : '',
    choices: Object.fromEntries(choices),
    page: Number.isSafeInteger(page) && page > 1 ? page : 1,
  };
}

/** The query string of a filter, with its defaults left out. */
export function writeFilter({ search, choices, page }: Filter): string {
  const entries = { [SEARCH_PARAM]: search.trim(), ...choices, [PAGE_PARAM]: page > 1 ? String(page) : '' };
  const query = new URLSearchParams(Object.entries(entries).filter(([, value]) => value)).toString();
  return query && `?${query}`;
}

export function applyFilter<Item extends object>(
  all: Item[],
  filter: Filter,
  rules: Rules<Item>,
): Results<Item> {
  const wanted = comparable(filter.search);
  const chosen = Object.entries(filter.choices);
  const matches = all.filter(
    (item) =>
      chosen.every(([name, value]) => rules.facets[name]?.of(item) === value) &&
      (!wanted || searchedIn(item, rules).some((text) => text.includes(wanted))),
  );

  const pageCount = Math.max(1, Math.ceil(matches.length / rules.pageSize));
  const page = filter.page <= pageCount ? filter.page : 1;
  const items = matches.slice((page - 1) * rules.pageSize, page * rules.pageSize);
  return { items, total: matches.length, page, pageCount };
}
