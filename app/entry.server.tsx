import type { EntryContext, HandleDataRequestFunction, HandleErrorFunction } from '@remix-run/node';
import { isRouteErrorResponse } from '@remix-run/react';
import { CSP } from '../lib/security-headers';
import type { LoadContext } from '../lib/site-build';
import { isUnavailable, UNAVAILABLE_HEADERS } from './content/errors';
import { withCachePolicy } from './document/cache-policy.server';
import { renderDocument } from './document/render.server';
import { logFailure, methodsOfPage } from './security/guard-routes.server';
import { pagePolicy } from './security/page-policy.server';
import { overLimit, refusal, wrongMethod } from './security/refusals.server';
import { secure } from './security/secure.server';

export default function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
  { matchesCachedPage }: LoadContext,
) {
  const refused = overLimit(request);
  if (refused) return refused;
  if (status === 405) return wrongMethod(methodsOfPage(context));
  const { loaderData, errors } = context.staticHandlerContext;
  // Most changes leave most pages as they were, and drawing costs more than loading.
  if (!errors && matchesCachedPage?.([status, [...headers], loaderData]))
    return new Response(null, { status: 304 });

  const { html, hashes } = renderDocument(context, request.url);
  headers.set(CSP, pagePolicy({ scriptHashes: hashes, preview: loaderData.root?.preview === true }));
  // Remix drops the headers of a thrown response.
  if (isUnavailable({ status }))
    for (const header of Object.entries(UNAVAILABLE_HEADERS)) headers.set(...header);
  headers.set('Content-Type', 'text/html; charset=utf-8');
  return withCachePolicy(request, secure(new Response(html, { status, headers })));
}

export const handleDataRequest: HandleDataRequestFunction = (response, { request }) => {
  // Remix's own 403 means that `_data` names no route of this path.
  const isUnknownRoute = response.status === 403 && response.headers.has('X-Remix-Error');
  return withCachePolicy(request, isUnknownRoute ? refusal(404, 'Rota desconhecida.') : secure(response));
};

export const handleError: HandleErrorFunction = (error, { request }) => {
  if (!isRouteErrorResponse(error)) logFailure(error, request);
};
