import { pathOf } from '~/cms/links';
import { requestedPath } from '~/cms/routing.server';
import { content } from '~/content/content.server';
import { loadCompany, PUBLIC } from '~/content/load.server';
import { mirror } from '~/content/mirror.server';
import { fillPlaceholders } from '~/content/placeholders';
import type { Company } from '~/content/settings-query';
import type { SearchableQueryResult } from '~/content/types.generated';
import { readFilter } from '~/features/library/listing/filter';
import { isRoutedType, ROUTED_TYPES, routedTypes } from '../../../lib/document-types';
import { passagesOf } from './passages';
import { searchableQuery } from './queries';
import { createSearchIndex, RESULTS_PER_PAGE } from './search-index';

const index = createSearchIndex();

function put(document: SearchableQueryResult[number], company: Company) {
  fillPlaceholders(document, company);
  const { _id: id, _type, title, description, content: fields } = document;
  const href = pathOf(document);
  if (!href || !title || !isRoutedType(_type)) return index.remove(id);
  index.put({
    id,
    kind: routedTypes[_type].label,
    href,
    title,
    description: description ?? '',
    passages: passagesOf(fields),
  });
}

export const currentIndex = mirror({
  types: ROUTED_TYPES,
  context: () => loadCompany(PUBLIC),
  read: (batch) => content.load(searchableQuery, batch),
  put,
  remove: index.remove,
  view: () => index,
});

export async function loadSearch(request: Request) {
  requestedPath(request);
  const { search, page } = readFilter(new URL(request.url).searchParams, {
    pageSize: RESULTS_PER_PAGE,
    searched: () => [],
    facets: {},
  });
  const text = search.trim();
  return { text, results: text ? (await currentIndex()).search(text, page) : null };
}
