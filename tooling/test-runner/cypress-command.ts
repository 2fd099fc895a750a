import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { packageRoot } from '../../lib/package-paths.server';
import { runNode } from '../../scripts/commands/child-process';

const CYPRESS_PACKAGE = join(packageRoot, 'node_modules', 'cypress');

export const CYPRESS_VERSION = z
  .object({ version: z.string() })
  .parse(JSON.parse(readFileSync(join(CYPRESS_PACKAGE, 'package.json'), 'utf8'))).version;

type CommandOptions = { env?: Record<string, string>; signal: AbortSignal };

export function runCypressCommand(args: string[], { env, signal }: CommandOptions) {
  return runNode([join(CYPRESS_PACKAGE, 'bin', 'cypress'), ...args], {
    // Under `npm run -s`, Cypress takes npm's silence for its own, and prints no answer.
    env: { ...process.env, npm_config_loglevel: 'notice', NODE_NO_WARNINGS: '1', ...env },
    signal,
  });
}
