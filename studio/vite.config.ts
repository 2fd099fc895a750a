import { existsSync } from 'node:fs';
import { relative } from 'node:path';
import { defineConfig, normalizePath, type Plugin } from 'vite';
import { packageRoot, studioBuildDirectory, studioSourcesFile } from '../lib/package-paths.server';
import { STUDIO_PATH } from '../lib/paths';

/** Lists which of our own files went in, so that only a change in one of those makes the build stale. */
const listSources: Plugin = {
  name: 'list-sources',
  generateBundle() {
    const paths = [...this.getModuleIds(), ...this.getWatchFiles()]
      .map((id) => id.replace(/\?.*/, ''))
      .filter((path) => existsSync(path))
      .map((path) => normalizePath(relative(packageRoot, path)))
      .filter((path) => path && !/^(\.\.|node_modules)\//.test(path));
    const fileName = relative(studioBuildDirectory, studioSourcesFile);
    this.emitFile({ type: 'asset', fileName, source: [...new Set(paths)].sort().join('\n') });
  },
};

/** The Studio that the site serves. `sanity build` would add a script and fonts from Sanity's hosts to the page. */
export default defineConfig({
  root: import.meta.dirname,
  base: `${STUDIO_PATH}/`,
  plugins: [listSources],
  esbuild: { jsx: 'automatic' },
  resolve: { dedupe: ['react', 'react-dom', 'styled-components'] },
  build: {
    outDir: studioBuildDirectory,
    emptyOutDir: true,
    target: 'es2022',
    reportCompressedSize: false,
  },
});
