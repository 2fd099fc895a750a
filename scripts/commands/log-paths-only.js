// Loaded before remix-serve, whose access log has no switch. A query string can hold a preview secret or a search.
import { createRequire } from 'node:module';

const remixServe = createRequire(import.meta.url).resolve('@remix-run/serve/package.json');
createRequire(remixServe)('morgan').token('url', ({ originalUrl }) => originalUrl.split('?')[0]);
