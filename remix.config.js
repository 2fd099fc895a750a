import { NEWS_PATH } from './lib/paths.ts';

/** Its path starts with the company's segment, which a file name could not take from site.config.ts. */
const NEWS_ROUTE = 'routes/noticias.tsx';

/** @type {import('@remix-run/dev').VitePluginConfig} */
export default {
  ignoredRouteFiles: ['**/*.test.*', NEWS_ROUTE],
  routes: (defineRoutes) => defineRoutes((route) => route(NEWS_PATH.slice(1), NEWS_ROUTE)),
  future: {
    v3_fetcherPersist: true,
    v3_relativeSplatPath: true,
    v3_throwAbortReason: true,
    // Its wire format, turbo-stream, has an advisory that Remix 2 will not fix.
    v3_singleFetch: false,
    // It fetches a manifest as links appear, and this site has only a handful of routes.
    v3_lazyRouteDiscovery: false,
  },
};
