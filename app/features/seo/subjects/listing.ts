import { applyFilter, readFilter, type Rules, writeFilter } from '~/features/library/listing/filter';
import type { Listing } from '~/features/library/listing/listing';
import type { Described } from '../meta';

/** A filtered listing stands for the listing itself. A later page of the whole list stands for itself. */
export function describeListing<Item extends object>(
  { page, listing }: { page: Described; listing: Listing<Item> },
  rules: Rules<Item>,
  search: string,
): Described {
  const filter = readFilter(new URLSearchParams(search), rules);
  if (writeFilter({ ...filter, page: 1 })) return page;
  const shown = 'all' in listing ? applyFilter(listing.all, filter, rules) : listing.results;
  return shown.page > 1 ? { ...page, part: { number: shown.page, query: writeFilter(filter) } } : page;
}
