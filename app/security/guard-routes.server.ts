import type { LoaderFunction, ServerBuild } from '@remix-run/node';
import { CACHE } from '../cache-policies';
import { requestedPath } from '../cms/routing.server';
import { log } from '../log.server';
import { overLimit, refusal, wrongMethod } from './refusals.server';
import { secure } from './secure.server';

type Route = ServerBuild['routes'][string];

export const allowedMethods = ({ loader, action }: { loader?: unknown; action?: unknown }) =>
  [...(loader ? ['GET', 'HEAD'] : []), ...(action ? ['POST'] : [])].join(', ');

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
  const hasOneAddress = isResource && !/[*:]/.test(path);

  const guarded: LoaderFunction = async (args) => {
    const { request } = args;
    try {
      const refused = overLimit(request);
      if (refused) throw refused;
      if (!handler || !methods.includes(request.method)) throw wrongMethod(allowedMethods(module));
      if (hasOneAddress && request.method !== 'POST') requestedPath(request);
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

/**
 * Remix 2 has no middleware, and its redirects and resource routes never pass through entry.server. So vite.config.ts
 * has the server build call this on its own routes, and none can be left out, whichever server loads the build.
 */
export function guardRoutes(routes: ServerBuild['routes']): void {
  for (const route of Object.values(routes)) {
    const { loader, action } = route.module;
    const guarded = {
      // After an action, Remix runs the page's loaders with a GET.
      loader: guard(route, loader, ['GET', 'HEAD']),
      action: guard(route, action, ['POST']),
    };
    route.module = { ...route.module, ...guarded };
  }
}
