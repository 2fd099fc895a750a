import type { QueryParams } from '@sanity/client';
import { requestedPath, requireDocument } from '~/cms/routing.server';
import { loadContent } from '~/content/load.server';

/** The library document at the request's path. The query finds it by `$slug`. */
export async function loadDocument<const Query extends string>(
  request: Request,
  query: Query,
  params?: QueryParams,
) {
  const slug = requestedPath(request).split('/').at(-1);
  return requireDocument(request, loadContent(request, query, { ...params, slug }));
}
