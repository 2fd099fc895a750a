import { loadContent } from '~/cms/content.server';
import { requestedPath, requireDocument } from '~/cms/routing.server';
import { pageQuery } from './query';
import type { Page } from './types';

/** The page or service published at the request's path. */
export async function loadPage(request: Request): Promise<Page> {
  return requireDocument(request, loadContent(request, pageQuery, { path: requestedPath(request) }));
}
