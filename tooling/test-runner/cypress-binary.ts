import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { OperatorError } from '../../lib/operator-error';
import { CYPRESS_VERSION, runCypressCommand } from './cypress-command';
import { fallbackBinary, hasFallback, installFallback } from './cypress-fallback';
import { findProgram, installSystemPackages } from './system';

/** Debian 13 and Ubuntu 24.04 renamed some libraries. */
const LINUX_PACKAGES = [
  'libasound2t64 | libasound2',
  'libgtk-3-0t64 | libgtk-3-0',
  'libgbm1',
  'libnotify4',
  'libnss3',
  'libxss1',
  'libxtst6',
  'xauth',
  'xvfb',
];
const EXECUTABLES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: 'Cypress.app/Contents/MacOS/Cypress',
  win32: 'Cypress/Cypress.exe',
};

async function findOrInstallBinary(signal: AbortSignal): Promise<string> {
  const { output: cache } = await runCypressCommand(['cache', 'path'], { signal });
  const official = join(cache.trim(), CYPRESS_VERSION, EXECUTABLES[process.platform] ?? 'Cypress/Cypress');
  const installed = [official, fallbackBinary].find(existsSync);
  if (installed) return installed;

  console.log('Downloading Cypress…');
  const { output } = await runCypressCommand(['install'], { signal });
  if (existsSync(official)) return official;
  if (!hasFallback)
    throw new OperatorError(`${output}\nRun "npx cypress install", or set CYPRESS_RUN_BINARY to a copy.`);
  await installFallback(signal);
  return fallbackBinary;
}

function lacksSystemPackages(binary: string): boolean {
  if (process.platform !== 'linux') return false;
  const hasDisplay = Boolean(process.env.DISPLAY || findProgram('Xvfb'));
  return !hasDisplay || spawnSync('ldd', [binary], { encoding: 'utf8' }).stdout?.includes('not found');
}

/** Leaves a Cypress binary that can run named in CYPRESS_RUN_BINARY. */
export async function ensureCypress(signal: AbortSignal): Promise<void> {
  process.env.CYPRESS_CRASH_REPORTS = '0';
  process.env.CYPRESS_COMMERCIAL_RECOMMENDATIONS = '0';
  const binary = (process.env.CYPRESS_RUN_BINARY ||= await findOrInstallBinary(signal));
  if (lacksSystemPackages(binary)) installSystemPackages("Xvfb and Cypress's libraries", LINUX_PACKAGES);
}
