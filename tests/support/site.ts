import { spawn } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { packageRoot } from '../../lib/package-paths.server';
import { createContentClient } from '../../lib/sanity-client.server';
import { parseSettings, settingNames } from '../../lib/settings.server';

/** Names the DATA_DIR that the global set-up seeded. */
export const TEMPLATE_VARIABLE = 'SEEDED_DATA_TEMPLATE';
export const WRITE_TOKEN = 'write-token-for-tests';
export const STUDIO_PASSWORD = 'senha-para-testes';
const READY_DEADLINE_MS = 170_000;
const POLL_MS = 50;

type Variables = Record<string, string>;

export const temporaryDirectory = () => mkdtemp(join(tmpdir(), 'atalaia-'));

export async function copySeededData(dataDir: string, part = ''): Promise<void> {
  const template = process.env[TEMPLATE_VARIABLE];
  if (!template)
    throw new Error('A test that needs the seeded site belongs in tests/, whose set-up seeds it.');
  await cp(join(template, part), join(dataDir, part), { recursive: true });
}

/** Below the ports that the system hands out, any of which could be taken while the site starts. */
export async function freePort(): Promise<string> {
  const port = randomInt(12_000, 32_000);
  const server = createServer().listen(port, '127.0.0.1');
  try {
    await once(server, 'listening');
  } catch {
    return freePort();
  }
  await once(server.close(), 'close');
  return String(port);
}

/** Runs the real command. Neither the developer's settings nor their .env reach it, since it runs in `cwd`. */
export function spawnCli(args: string[], env: Variables, cwd: string) {
  const inherited = { ...process.env };
  for (const name of [...settingNames, 'NODE_ENV']) delete inherited[name];
  const child = spawn(process.execPath, [join(packageRoot, 'bin', 'atalaia.js'), ...args], {
    cwd,
    env: { ...inherited, NEWS_FEEDS: 'company=/conteudo/blog/feed.xml', ...env },
  });
  let output = '';
  for (const stream of [child.stdout, child.stderr])
    stream.setEncoding('utf8').on('data', (text) => (output += text));
  const exitCode = once(child, 'close').then(() => child.exitCode);
  return { child, exitCode, output: () => output };
}

/** Runs a command to its end, with `input` on its standard input. */
export async function runCli(args: string[], env: Variables = {}, input = '') {
  const cwd = await temporaryDirectory();
  const { child, exitCode, output } = spawnCli(args, env, cwd);
  child.stdin.end(input);
  const result = { exitCode: await exitCode, output: output() };
  await rm(cwd, { recursive: true, force: true });
  return result;
}

async function waitUntilHealthy(origin: string, { child, output }: ReturnType<typeof spawnCli>) {
  const deadline = AbortSignal.timeout(READY_DEADLINE_MS);
  while (child.exitCode === null && child.signalCode === null && !deadline.aborted) {
    const response = await fetch(`${origin}/healthz`, { signal: deadline }).catch(() => undefined);
    await response?.arrayBuffer();
    if (response?.ok) return;
    await delay(POLL_MS);
  }
  throw new Error(`The site did not start:\n${output()}`);
}

export type SiteOptions = {
  /** Settings. A DATA_DIR given here is used as it is, and is the caller's to remove. */
  env?: Variables;
  command?: 'start' | 'dev' | 'serve';
};

type RestartOptions = { signal?: NodeJS.Signals; whileDown?: () => Promise<unknown> };

/** Starts the real site on a free port, with a DATA_DIR of its own, and waits until it is healthy. */
export async function startSite({ env = {}, command = 'start' }: SiteOptions = {}) {
  const cwd = await temporaryDirectory();
  const variables = {
    PORT: await freePort(),
    DATA_DIR: join(cwd, 'data'),
    SANITY_WRITE_TOKEN: WRITE_TOKEN,
    STUDIO_PASSWORD,
    ...env,
  };
  const { port, dataDir, sanity } = parseSettings(variables);
  if (!env.DATA_DIR) await copySeededData(dataDir, sanity.embedded ? '' : 'supabase');

  const origin = `http://localhost:${port}`;
  let site = spawnCli([command], variables, cwd);

  async function stop(signal: NodeJS.Signals = 'SIGTERM') {
    site.child.kill(signal);
    const exitCode = await site.exitCode;
    await rm(cwd, { recursive: true, force: true });
    return exitCode;
  }

  /** Stops the process, runs `whileDown`, and starts another on the same port and data. */
  async function restart({ signal = 'SIGTERM', whileDown }: RestartOptions = {}) {
    site.child.kill(signal);
    await site.exitCode;
    await whileDown?.();
    site = spawnCli([command], variables, cwd);
    await waitUntilHealthy(origin, site);
  }

  try {
    await waitUntilHealthy(origin, site);
  } catch (error) {
    await stop();
    throw error;
  }
  const client = createContentClient(
    { ...sanity, apiHost: sanity.apiHost ?? origin },
    { token: sanity.writeToken, perspective: 'raw' },
  );
  return { origin, dataDir, client, output: () => site.output(), pid: () => site.child.pid, stop, restart };
}

export type Site = Awaited<ReturnType<typeof startSite>>;
