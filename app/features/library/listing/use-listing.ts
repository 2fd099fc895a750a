import { type ShouldRevalidateFunction, useLocation, useNavigate } from '@remix-run/react';
import { useEffect } from 'react';
import { isStudioRefresh } from '~/features/preview/state';
import { applyFilter, type Filter, readFilter, type Results, type Rules, writeFilter } from './filter';
import type { Listing } from './listing';

/** Remix does not show `shouldRevalidate` the loader's data, so the listing on screen leaves word here. */
let pathHeldWhole: string | undefined;

export const shouldRevalidate: ShouldRevalidateFunction = (change) =>
  isStudioRefresh(change) || (change.nextUrl.pathname !== pathHeldWhole && change.defaultShouldRevalidate);

/** What a listing's controls need. The state itself lives in the address. */
export type Controls = {
  filter: Filter;
  /** Whether a change is answered in the browser. */
  local: boolean;
  optionsOf: (facet: string) => Record<string, string>;
  /** Any change but one of page goes back to the first. */
  hrefWith: (change: Partial<Filter>) => string;
  go: (change: Partial<Filter>, options?: { replace: boolean }) => void;
};

export function useListing<Item extends object>(
  listing: Listing<Item>,
  rules: Rules<Item>,
): { controls: Controls; results: Results<Item> } {
  const { pathname, search } = useLocation();
  const navigate = useNavigate();
  const filter = readFilter(new URLSearchParams(search), rules);
  const local = 'all' in listing;

  useEffect(() => {
    pathHeldWhole = local ? pathname : undefined;
    return () => void (pathHeldWhole = undefined);
  }, [local, pathname]);

  const hrefWith: Controls['hrefWith'] = (change) =>
    pathname +
    writeFilter({ ...filter, page: 1, ...change, choices: { ...filter.choices, ...change.choices } });

  return {
    results: local ? applyFilter(listing.all, filter, rules) : listing.results,
    controls: {
      filter,
      local,
      optionsOf: (facet) => rules.facets[facet]?.options ?? {},
      hrefWith,
      go: (change, options) => navigate(hrefWith(change), { ...options, preventScrollReset: true }),
    },
  };
}
