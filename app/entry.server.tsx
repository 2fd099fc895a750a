import { randomUUID } from 'node:crypto';
import type {
  AppLoadContext,
  EntryContext,
  HandleDataRequestFunction,
  HandleErrorFunction,
} from '@remix-run/node';
import { isRouteErrorResponse, RemixServer } from '@remix-run/react';
import { renderToString } from 'react-dom/server';
import { followConnections } from './backpressure.server';
import { CACHE, contentPolicy } from './cache-policies';
import { isUnavailable, UNAVAILABLE_HEADERS } from './cms/outage/unavailable';
import { asksForPreview, PREVIEW_HEADERS } from './cms/preview.server';
import { deliverSoon } from './features/leads/delivery.server';
import { paintFirst } from './paint-first.server';
import { allowedMethods, logFailure } from './security/guard-routes.server';
import { CSP } from './security/headers';
import { pagePolicy } from './security/page-policy.server';
import { overLimit, refusal, wrongMethod } from './security/refusals.server';
import { hashMarkedScripts } from './security/script-hashes.server';
import { ScriptMark } from './security/script-mark';
import { secure } from './security/secure.server';
import { getSettings, SettingsError, whyLeadsCannotBeStored } from './settings.server';
import { recordFormatted } from './ui/formatted';
import { startWarmUp } from './warm-up.server';

export { areUntouched, contentVersion } from './cms/published.server';
export { listReads } from './cms/reads.server';
export { guardRoutes } from './security/guard-routes.server';

// For a host that runs remix-serve itself. Our own commands have checked, and given an embedded Supabase its address.
const obstacle = whyLeadsCannotBeStored(getSettings(), false);
if (obstacle) throw new SettingsError(obstacle);

followConnections();
// Leads that an earlier process still owed to the webhook must not wait for a visitor.
deliverSoon();
void startWarmUp();

/** An answer is content, the same for every visitor, unless it failed or its route gave it another policy. */
function withCachePolicy(request: Request, response: Response): Response {
  const { status, headers } = response;
  if (asksForPreview(request)) {
    for (const header of Object.entries(PREVIEW_HEADERS)) headers.set(...header);
  } else if (!headers.has('Cache-Control')) {
    const isContent = status === 200 && request.method !== 'POST';
    headers.set('Cache-Control', isContent ? contentPolicy(request.headers.get('Sec-Purpose')) : CACHE.never);
    // A visitor has no cookie, and an editor's preview must not be answered from a visitor's copy.
    if (isContent) headers.append('Vary', 'Cookie');
  }
  return response;
}

function methodsOfPage({ manifest, staticHandlerContext: { matches, actionHeaders } }: EntryContext): string {
  const id = matches.at(-1)?.route.id ?? '';
  const declared = allowedMethods({ loader: true, action: manifest.routes[id]?.hasAction });
  return actionHeaders[id]?.get('Allow') ?? declared;
}

/** No loader defers anything, so a page is rendered whole and not streamed. */
export default function handleRequest(
  request: Request,
  status: number,
  headers: Headers,
  context: EntryContext,
  { isDrawn }: AppLoadContext,
) {
  const refused = overLimit(request);
  if (refused) return refused;
  if (status === 405) return wrongMethod(methodsOfPage(context));
  const { loaderData, errors } = context.staticHandlerContext;
  // Most changes leave most pages as they were, and our server's page cache still has those.
  if (typeof isDrawn === 'function' && !errors && isDrawn([status, [...headers], loaderData]))
    return new Response(null, { status: 304 });

  const mark = randomUUID();
  const { result: page, formatted } = recordFormatted(() =>
    renderToString(
      <ScriptMark.Provider value={mark}>
        <RemixServer context={context} url={request.url} />
      </ScriptMark.Provider>,
    ),
  );
  // In development React would warn of every change made to what it drew.
  const { html, hashes } = hashMarkedScripts(
    import.meta.env.PROD ? paintFirst(page, mark, formatted) : page,
    mark,
  );
  const preview = loaderData.root?.preview === true;
  headers.set(CSP, pagePolicy({ scriptHashes: hashes, preview }));
  // Remix drops the headers of a thrown response.
  if (isUnavailable({ status }))
    for (const header of Object.entries(UNAVAILABLE_HEADERS)) headers.set(...header);
  headers.set('Content-Type', 'text/html; charset=utf-8');
  return withCachePolicy(request, secure(new Response(`<!DOCTYPE html>${html}`, { status, headers })));
}

export const handleDataRequest: HandleDataRequestFunction = (response, { request }) => {
  // Remix's own 403 means that `_data` names no route of this path.
  const isUnknownRoute = response.status === 403 && response.headers.has('X-Remix-Error');
  return withCachePolicy(request, isUnknownRoute ? refusal(404, 'Rota desconhecida.') : secure(response));
};

export const handleError: HandleErrorFunction = (error, { request }) => {
  if (!isRouteErrorResponse(error)) logFailure(error, request);
};
