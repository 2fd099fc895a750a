import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { delimiter, join } from 'node:path';
import { promisify } from 'node:util';
import { afterAll, beforeAll, vi } from 'vitest';
import { packageRoot } from '../../lib/package-paths.server';
import { settingNames } from '../../lib/settings.server';
import { launchBrowser } from '../support/browser';
import { freePort, STUDIO_PASSWORD, temporaryDirectory } from '../support/site';

const INSTALL_MS = 1_200_000;
/** What `npm test` passes down of this checkout and its .npmrc. */
const OF_THE_CHECKOUT =
  /^(NODE_ENV|NODE_PATH|npm_(package|lifecycle)_.*|npm_config_(local_prefix|ignore_scripts|save_exact|omit_lockfile_.*))$/;

const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !OF_THE_CHECKOUT.test(name) && !settingNames.includes(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(packageRoot))
    .join(delimiter),
};

export async function run(cwd, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd, env, maxBuffer: 2 ** 26 })).stdout;
}

/** As Notepad's "Unicode" saves it. */
const savedOnWindows = (lines) => Buffer.from(`\ufeff${lines.join('\r\n')}\r\n`, 'utf16le');

/** For a file's tests: installs what `makeSource` gives in an empty folder, and leaves `npx atalaia` running there. */
export function withInstalledSite(makeSource) {
  const site = { output: '' };
  let parent, child, closed;

  beforeAll(async () => {
    parent = await temporaryDirectory();
    site.folder = join(parent, 'Área de Trabalho', 'site de segurança');
    await mkdir(site.folder, { recursive: true });
    await run(site.folder, 'npm', 'install', '--no-audit', '--prefer-offline', await makeSource(parent));

    const port = await freePort();
    site.origin = `http://localhost:${port}`;
    const settings = [
      `PORT=${port}`,
      `STUDIO_PASSWORD="${STUDIO_PASSWORD}"`,
      'NEWS_FEEDS=company=/conteudo/blog/feed.xml',
    ];
    await writeFile(join(site.folder, '.env'), savedOnWindows(settings));

    // In a process group of its own, so that it can be stopped as Ctrl+C would.
    child = spawn('npx', ['atalaia'], { cwd: site.folder, env, detached: true });
    closed = once(child, 'close');
    for (const stream of [child.stdout, child.stderr])
      stream.setEncoding('utf8').on('data', (text) => (site.output += text));
    await vi.waitUntil(() => site.output.includes('The Studio is at') || child.exitCode !== null, INSTALL_MS);
    if (child.exitCode !== null) throw new Error(`The site did not start:\n${site.output}`);
    site.browser = await launchBrowser();
  }, INSTALL_MS);

  afterAll(async () => {
    await site.browser?.close();
    if (child?.exitCode === null) process.kill(-child.pid, 'SIGINT');
    await closed;
    await rm(parent, { recursive: true, force: true });
  });
  return site;
}
