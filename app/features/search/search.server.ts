import type { Company } from '~/cms/company';
import { loadAsWritten, loadCompany, PUBLIC } from '~/cms/content.server';
import { pathOf } from '~/cms/links';
import { mirror } from '~/cms/mirror.server';
import { fillPlaceholders } from '~/cms/placeholders';
import { requestedPath } from '~/cms/routing.server';
import type { SearchableQueryResult } from '~/cms/types.generated';
import { readFilter } from '~/features/library/listing/filter';
import { passagesOf } from './passages';
import { searchableQuery } from './queries';
import { createSearchIndex, RESULTS_PER_PAGE } from './search-index';

const KINDS = {
  page: 'Página',
  service: 'Serviço',
  post: 'Artigo',
  report: 'Relatório',
  guide: 'Guia',
  course: 'Curso',
};

const index = createSearchIndex();

function put(document: SearchableQueryResult[number], company: Company) {
  fillPlaceholders(document, company);
  const { _id: id, _type, title, description, content } = document;
  const href = pathOf(document);
  if (!href || !title) return index.remove(id);
  index.put({
    id,
    kind: KINDS[_type],
    href,
    title,
    description: description ?? '',
    passages: passagesOf(content),
  });
}

export const currentIndex = mirror({
  types: Object.keys(KINDS),
  context: () => loadCompany(PUBLIC),
  read: (batch) => loadAsWritten(searchableQuery, batch),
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
  return { text, results: text ? (await currentIndex(request)).search(text, page) : null };
}
