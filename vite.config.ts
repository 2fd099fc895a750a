import { fileURLToPath } from 'node:url';
import { vitePlugin as remix } from '@remix-run/dev';
import tailwindcss from '@tailwindcss/vite';
import { defineConfig, type Plugin } from 'vite';
import remixConfig from './remix.config.js';

/** Has the server build pass its routes through app/security/guard-routes.server.ts, which says why. */
const guardRoutes: Plugin = {
  name: 'guard-routes',
  transform: (code, id) =>
    id.endsWith('virtual:remix/server-build')
      ? { code: `${code}\nentry.module.guardRoutes(routes);`, map: null }
      : undefined,
};

export default defineConfig(({ isSsrBuild }) => ({
  plugins: [tailwindcss(), remix(remixConfig), guardRoutes],
  resolve: { alias: { '~': fileURLToPath(new URL('./app', import.meta.url)) } },
  // Fonts and artwork stay files, so that they are cached apart from the HTML, CSS and scripts.
  build: { assetsInlineLimit: 0, ...(isSsrBuild && { target: 'node20' }) },
  // Bundled, the server loads only the icons in use and not the library's whole set.
  ssr: { noExternal: ['lucide-react'] },
}));
