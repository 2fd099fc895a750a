import pLimit from 'p-limit';
import { loadCompany, loadContent, PUBLIC } from '~/cms/content.server';
import { pathOf } from '~/cms/links';
import { requestedPath } from '~/cms/routing.server';
import type { SearchableQueryResult } from '~/cms/types.generated';
import { readFilter } from '~/features/library/listing/filter';
import { inBatches } from './batches';
import { passagesOf } from './passages';
import { revisionsQuery, searchableQuery } from './queries';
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
/** The version of each indexed document: its revision, and the company's details that were filled into it. */
const versions = new Map<string, { revision: string; company: string }>();
let batchesRead = new Set<string>();
const oneAtATime = pLimit(1);

function store(document: SearchableQueryResult[number]) {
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

/** Reads again only the batches that changed since the last search. */
async function catchUp() {
  const [current, details] = await Promise.all([loadContent(PUBLIC, revisionsQuery), loadCompany(PUBLIC)]);
  const company = JSON.stringify(details);

  const published = new Set(current.map(({ _id }) => _id));
  for (const id of versions.keys()) {
    if (published.has(id)) continue;
    index.remove(id);
    versions.delete(id);
  }

  const isStale = ({ _id, _rev }: { _id: string; _rev: string }) =>
    versions.get(_id)?.revision !== _rev || versions.get(_id)?.company !== company;
  const batches = inBatches(current);
  for (const [batch, members] of batches) {
    if (batchesRead.has(batch) && !members.some(isStale)) continue;
    const documents = await loadContent(PUBLIC, searchableQuery, {
      batch,
      ids: members.map(({ _id }) => _id),
    });
    for (const document of documents.filter(isStale)) {
      store(document);
      versions.set(document._id, { revision: document._rev, company });
    }
  }
  batchesRead = new Set(batches.keys());
}

export async function loadSearch(request: Request) {
  requestedPath(request);
  const { search, page } = readFilter(new URL(request.url).searchParams, {
    pageSize: RESULTS_PER_PAGE,
    searched: () => [],
    facets: {},
  });
  const text = search.trim();
  if (!text) return { text, results: null };
  await oneAtATime(catchUp);
  return { text, results: index.search(text, page) };
}
