import { applyFilter, readFilter, type Results, type Rules } from './filter';

/** Up to this many documents go to the browser, which then filters them with no request. */
const MAX_SENT_WHOLE = 100;

export type Listing<Item> = { all: Item[] } | { results: Results<Item> };

/** What a loader sends: every document, or past the limit the one page that the request asks for. */
export function toListing<Item extends object>(
  all: Item[],
  rules: Rules<Item>,
  request: Request,
): Listing<Item> {
  if (all.length <= MAX_SENT_WHOLE) return { all };
  return { results: applyFilter(all, readFilter(new URL(request.url).searchParams, rules), rules) };
}
