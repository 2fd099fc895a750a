import { redirect } from '@remix-run/node';
import { defineQuery } from 'groq';
import { CACHE } from '../../lib/cache-policies';
import { canonicalPath } from '../../lib/canonical-path';
import { MAX_PATH_LENGTH } from '../../lib/paths';
import { isUnavailable, notFound } from '../content/errors';
import { isPublic, linkTarget } from '../content/fragments';
import { loadContent, PUBLIC } from '../content/load.server';
import { pathOf } from './links';

/** A redirect at the path, or else a document that was moved from it without one. */
const redirectQuery = defineQuery(`coalesce(
  *[_type == "redirect" && slug.current == $path][0]{ ${linkTarget}, target->{ ${linkTarget} } },
  *[$path in formerPaths && ${isPublic}] | order(_createdAt asc)[0]{ "target": { ${linkTarget} } }
)`);

/** The path that a request asks for. Any other spelling of it is sent to the canonical one, query included. */
export function requestedPath(request: Request): string {
  const { pathname, search } = new URL(request.url);
  if (pathname.length > MAX_PATH_LENGTH) throw notFound();
  const path = canonicalPath(pathname);
  if (path !== pathname) throw redirect(path + search, 301);
  return path;
}

/** The answer for a path that holds no published document. */
async function redirectOrNotFound(request: Request): Promise<Response> {
  const path = requestedPath(request);
  const target = pathOf((await loadContent(PUBLIC, redirectQuery, { path }))?.target);
  if (!target || target === path) return notFound();
  // Browsers keep a bare 301 for good, and would loop once an editor gave the document its old address back.
  return redirect(target + new URL(request.url).search, {
    status: 301,
    headers: { 'Cache-Control': CACHE.revalidated },
  });
}

/** The document that is being loaded for a request. With none, it throws a redirect, a 404 or, in an outage, a 503. */
export async function requireDocument<Document>(
  request: Request,
  loading: Promise<Document>,
): Promise<NonNullable<Document>> {
  const document = await loading.catch(async (thrown: unknown) => {
    if (!isUnavailable(thrown)) throw thrown;
    // A redirect has a last good copy too, but nobody can say that the page does not exist.
    const answer = await redirectOrNotFound(request);
    throw answer.status === 404 ? thrown : answer;
  });
  if (!document) throw await redirectOrNotFound(request);
  return document;
}
