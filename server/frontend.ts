import type { IncomingMessage, Server, ServerResponse } from 'node:http';
import { pathToFileURL } from 'node:url';
import { createRequestHandler } from '@remix-run/express';
import { createRequestHandler as createFetchHandler, type ServerBuild } from '@remix-run/node';
import type { Request, RequestHandler } from 'express';
import type { Plugin } from 'vite';
import type { Settings } from '../app/settings.server';
import { type Content, createPageCache } from './page-cache';
import { clientBuildDirectory, packageRoot, serverBuildFile } from './paths';
import { staticFiles } from './static-files';

/** What serves the Remix app and its files. */
export type Frontend = {
  /** Sees each request before Express does, and says whether it has answered. */
  answerHit?(request: IncomingMessage, response: ServerResponse): boolean;
  handlers: RequestHandler[];
  close?(): Promise<void>;
};

type SiteBuild = ServerBuild & { entry: { module: Content } };

function isServerBuild(module: object): module is SiteBuild {
  return 'entry' in module && 'routes' in module && 'assets' in module;
}

function asServerBuild(module: object): SiteBuild {
  if (isServerBuild(module)) return module;
  throw new Error('The module is not a Remix server build');
}

/** The address as Express derives it under TRUST_PROXY. */
const getLoadContext = ({ ip }: Request) => ({ clientAddress: ip });

export async function builtFrontend(_server: Server, { siteUrl }: Settings): Promise<Frontend> {
  const build = asServerBuild(await import(pathToFileURL(serverBuildFile).href));
  const handle = createFetchHandler(build, 'production');
  const { contentVersion, listReads, areUntouched } = build.entry.module;
  const { answerHit, answerMiss } = createPageCache({
    render: (address, isDrawn, headers) => handle(new Request(siteUrl + address, { headers }), { isDrawn }),
    contentVersion,
    listReads,
    areUntouched,
  });
  return {
    answerHit,
    handlers: [
      await staticFiles(clientBuildDirectory),
      answerMiss,
      createRequestHandler({ build, getLoadContext, mode: 'production' }),
    ],
  };
}

/** Vite's own list, which is replaced and not extended by ours. */
const VITE_PRIVATE_FILES = ['.env', '.env.*', '*.{crt,pem}', '**/.git/**'];

/**
 * Vite bundles packages anew whenever it meets one it did not know, and a page that loads meanwhile gets two Reacts.
 * Scanning the routes finds them all at the start. This is a late plugin because Remix copies the plain options to a
 * second Vite server, which would write its own bundles to the same directory.
 */
const scanRoutes: Plugin = {
  name: 'scan-routes',
  enforce: 'post',
  config: () => ({
    optimizeDeps: {
      noDiscovery: false,
      entries: ['app/entry.client.tsx', 'app/root.tsx', 'app/routes/**/*.tsx', '!**/*.test.*'],
    },
  }),
};

export async function hotReloadingFrontend(server: Server, { dataDir }: Settings): Promise<Frontend> {
  const { createServer, normalizePath } = await import('vite');
  // Vite serves and watches the whole project, and DATA_DIR, with its tokens and drafts, is usually inside it.
  const storedData = `${normalizePath(dataDir).replace(/[()[\]{}*?!+@|]/g, '\\$&')}/**`;
  const ownListeners = process.listeners('SIGTERM');
  const vite = await createServer({
    root: packageRoot,
    clearScreen: false,
    optimizeDeps: { noDiscovery: true },
    plugins: [scanRoutes],
    server: {
      middlewareMode: true,
      hmr: { server },
      fs: { deny: [...VITE_PRIVATE_FILES, storedData] },
      watch: { ignored: [storedData] },
    },
  });
  // Remix starts a second Vite server, which would exit on SIGTERM before the requests drain and the stores close.
  for (const listener of process.listeners('SIGTERM'))
    if (!ownListeners.includes(listener)) process.off('SIGTERM', listener);

  const build = async () => asServerBuild(await vite.ssrLoadModule('virtual:remix/server-build'));
  return {
    handlers: [vite.middlewares, createRequestHandler({ build, getLoadContext, mode: 'development' })],
    close: () => vite.close(),
  };
}
