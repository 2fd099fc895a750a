import type { EntryContext, LoaderFunction, ServerBuild } from '@remix-run/node';
import { CACHE } from '../../lib/cache-policies';
import { log } from '../../lib/log.server';
import { requestedPath } from '../cms/routing.server';
import { overLimit, refusal, wrongMethod } from './refusals.server';
import { secure } from './secure.server';

type Route = ServerBuild['routes'][string];

const allowedMethods = ({ loader, action }: { loader?: unknown; action?: unknown }) =>
  [...(loader ? ['GET', 'HEAD'] : []), ...(action ? ['POST'] : [])].join(', ');

export function methodsOfPage({
  manifest,
  staticHandlerContext: { matches, actionHeaders },
}: EntryContext): string {
  const id = matches.at(-1)?.route.id ?? '';
  const declared = allowedMethods({ loader: true, action: manifest.routes[id]?.hasAction });
  return actionHeaders[id]?.get('Allow') ?? declared;
}

export function logFailure(error: unknown, request: Request): void {
  // The path alone: a query string can hold a visitor's words.
  if (!request.signal.aborted)
    log.error({ err: error, path: new URL(request.url).pathname }, 'A request failed');
}

/** Told nothing, a CDN keeps a redirect or a 404 for as long as it sees fit. */
function withDefaultPolicy(thrown: Response): Response {
  if (!thrown.headers.has('Cache-Control')) thrown.headers.set('Cache-Control', CACHE.never);
  return thrown;
}

function guard({ module, path = '' }: Route, handler: LoaderFunction | undefined, methods: string[]) {
  const isResource = !module.default;
  // Remix matches paths whatever their case. A page's loader sees to its own spelling.
  const hasOnePath = isResource && !/[*:]/.test(path);

  const guarded: LoaderFunction = async (args) => {
    const { request } = args;
    try {
      const refused = overLimit(request);
      if (refused) throw refused;
      if (!handler || !methods.includes(request.method)) throw wrongMethod(allowedMethods(module));
      if (hasOnePath && request.method !== 'POST') requestedPath(request);
      const result = await handler(args);
      return result instanceof Response ? secure(result) : result;
    } catch (thrown) {
      if (thrown instanceof Response) throw withDefaultPolicy(secure(thrown));
      if (!isResource) throw thrown;
      logFailure(thrown, request);
      throw refusal(500, 'Ocorreu um erro inesperado. Tente novamente em instantes.');
    }
  };
  return guarded;
}

/** Remix 2 has no middleware, and its redirects and resource routes never pass through entry.server. So each route is wrapped. */
export function guardRoutes(routes: ServerBuild['routes']): ServerBuild['routes'] {
  const guarded = Object.values(routes).map((route) => {
    // After an action, Remix runs the page's loaders with a GET.
    const loader = guard(route, route.module.loader, ['GET', 'HEAD']);
    const action = guard(route, route.module.action, ['POST']);
    return [route.id, { ...route, module: { ...route.module, loader, action } }];
  });
  return Object.fromEntries(guarded);
}
