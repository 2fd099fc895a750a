import { vitePlugin as remix } from '@remix-run/dev';
import { defineConfig } from 'vite';
import remixConfig from '../../../remix.config.js';

export default defineConfig({
  publicDir: false,
  plugins: [
    remix({
      appDirectory: 'tooling/bench/empty-page',
      buildDirectory: '.cache/empty-page',
      future: remixConfig.future,
    }),
  ],
});
