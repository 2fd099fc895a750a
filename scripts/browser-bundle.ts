/** What keeps the scripts of a first visit light, and quick to start. */
import { fileURLToPath } from 'node:url';
import { normalizePath, type Plugin, type Rollup } from 'vite';

const inApp = (path: string) => normalizePath(fileURLToPath(new URL(`../app/${path}`, import.meta.url)));

/** The frame of every page, and the view that draws pages, services and listings. */
const SHARED_BY_PAGES = ['entry.client.tsx', 'root.tsx', 'routes/$.tsx'].map(inApp);
const FRAMEWORK = /\/node_modules\/(react|react-dom|scheduler|react-router|react-router-dom|@remix-run)\//;

/**
 * Left alone, Rollup makes a chunk for each set of routes that share a module: up to thirty files a page, which compress
 * badly. This makes two, and keeps the framework apart so that it stays cached across deployments.
 */
export function firstVisitChunks(): Rollup.GetManualChunk {
  let shared: Set<string> | undefined;
  return (id, { getModuleIds, getModuleInfo }) => {
    if (!shared) {
      // Remix gives the browser a route through a module of its own, named as the file with a query.
      const entries = [...getModuleIds()].filter(
        (module) => getModuleInfo(module)?.isEntry && SHARED_BY_PAGES.some((file) => module.startsWith(file)),
      );
      shared = new Set(entries.flatMap((entry) => getModuleInfo(entry)?.importedIds ?? []));
      for (const module of shared) getModuleInfo(module)?.importedIds.forEach((next) => shared?.add(next));
    }
    if (!shared.has(id)) return undefined;
    return FRAMEWORK.test(id) || id.includes('commonjsHelpers') ? 'framework' : 'site';
  };
}

/**
 * With this first line Chromium compiles a whole file in the background, and not each function on the main thread as
 * hydration first calls it. It goes in last, since the minifier drops comments and Vite adds a first line of its own.
 */
export const compileAhead: Plugin = {
  name: 'compile-ahead',
  generateBundle: {
    order: 'post',
    handler(_, bundle) {
      for (const file of Object.values(bundle))
        if (file.type === 'chunk' && ['framework', 'site'].includes(file.name))
          file.code = `//# allFunctionsCalledOnLoad\n${file.code}`;
    },
  },
};

/** Remix reads its flags as the page runs, so it ships the code of those that are off. Written in, they let Rollup drop it. */
export function dropUnusedRemix(future: Record<string, boolean | undefined> = {}): Plugin {
  return {
    name: 'drop-unused-remix',
    apply: (_, { command, isSsrBuild }) => command === 'build' && !isSsrBuild,
    transform(code, id) {
      if (!id.includes('/node_modules/@remix-run/react/')) return undefined;
      const flags = /(?:window\.__remixContext\.|(?<![.\w]))future\.(v3_\w+)/g;
      return {
        code: code.replace(flags, (read, flag: string) => (future[flag] === false ? 'false' : read)),
        map: null,
      };
    },
  };
}

/** Has Lucide's drawings rendered by app/ui/plain-lucide.tsx, which says why. */
export const plainLucide: Plugin = {
  name: 'plain-lucide',
  apply: 'build',
  enforce: 'pre',
  resolveId: (source) =>
    source.endsWith('/createLucideIcon.mjs') ? inApp('ui/plain-lucide.tsx') : undefined,
};
