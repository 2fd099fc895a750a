import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { z } from 'zod';
import { OperatorError } from '../../lib/operator-error';
import { findProgram, installSystemPackages } from '../test-runner/system';

const CONNECTIONS = 32;
const SCRIPT = fileURLToPath(new URL('load.lua', import.meta.url));
export const AS_A_BROWSER = { 'accept-encoding': 'gzip, deflate, br' };

const outcome = z.object({ answered: z.number(), failed: z.number() });

/** A load generator written in JavaScript is slower than the servers here, and would measure itself. */
function ensureWrk(): string {
  if (!findProgram('wrk') && process.platform === 'linux') installSystemPackages('wrk', ['wrk']);
  const found = findProgram('wrk');
  if (!found) throw new OperatorError('The benchmark needs wrk on the PATH.');
  return found;
}

/** Asks for these paths in turn, as fast as they are answered. An error, or a wait of over 10 seconds, is a failure. */
export async function putLoad(origin: string, paths: string[], seconds: number) {
  const { stdout } = await promisify(execFile)(ensureWrk(), [
    ...['--threads=1', `--connections=${CONNECTIONS}`, `--duration=${seconds}s`, '--timeout=10s'],
    ...Object.entries(AS_A_BROWSER).map(([name, value]) => `--header=${name}: ${value}`),
    ...[`--script=${SCRIPT}`, origin, '--', ...paths],
  ]);
  return outcome.parse(JSON.parse(stdout.slice(stdout.lastIndexOf('{'))));
}

export async function read(url: string): Promise<string> {
  const response = await fetch(url, { headers: AS_A_BROWSER });
  if (!response.ok) throw new Error(`${url} answered ${response.status}`);
  return response.text();
}
