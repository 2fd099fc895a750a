import { createServer } from 'node:http';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { createRequestHandler } from '@remix-run/express';
import express from 'express';
import { packageRoot } from '../../../lib/package-paths.server';
import { SITE } from '../../../scripts/commands/build';
import { runNode } from '../../../scripts/commands/child-process';
import { listenOnLoopback } from '../../../server/listen';
import { precompress, staticFiles } from '../../../server/static-files';

const BUILD = join(packageRoot, '.cache', 'empty-page');

/** The yardstick for Lighthouse: a Remix page with one heading, its scripts compressed and served as ours are. */
export async function serveEmptyPage() {
  const command = [...SITE.command, '-c', 'tooling/bench/empty-page/vite.config.ts'];
  const { succeeded, output } = await runNode(command, { cwd: packageRoot });
  if (!succeeded) throw new Error(`The empty page was not built:\n${output}`);
  await precompress(join(BUILD, 'client'));
  const build = await import(pathToFileURL(join(BUILD, 'server', 'index.js')).href);
  const server = createServer(
    express()
      .get('/favicon.ico', (_request, response) => void response.status(204).end())
      .use(await staticFiles(join(BUILD, 'client')))
      .get('/', createRequestHandler({ build, mode: 'production' })),
  );
  return { origin: await listenOnLoopback(server), stop: () => server.close() };
}
