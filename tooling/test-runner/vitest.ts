import { existsSync } from 'node:fs';
import { readFile, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { OperatorError } from '../../lib/operator-error';
import { packageRoot } from '../../lib/package-paths.server';
import { runNode } from '../../scripts/commands/child-process';
import { temporaryDirectory } from '../../tests/support/site';
import type { Tally } from './tally';

const VITEST = join(packageRoot, 'node_modules', 'vitest', 'vitest.mjs');
const SLOWEST_FILES = join(import.meta.dirname, 'slowest-files.ts');

const report = z.object({
  numTotalTests: z.number(),
  numPassedTests: z.number(),
  numFailedTests: z.number(),
});

export async function runVitest(projects: string[], filters: string[], signal: AbortSignal): Promise<Tally> {
  const scratch = await temporaryDirectory();
  const reportFile = join(scratch, 'report.json');
  const reporters = ['default', 'json', SLOWEST_FILES].map((name) => `--reporter=${name}`);
  try {
    const { succeeded } = await runNode(
      [
        VITEST,
        'run',
        ...projects.map((name) => `--project=${name}*`),
        ...reporters,
        `--outputFile.json=${reportFile}`,
        ...filters,
      ],
      { cwd: packageRoot, stdio: 'inherit', signal },
    );
    if (!existsSync(reportFile)) throw new OperatorError('Vitest ran no test, for the reason given above.');
    const counts = report.parse(JSON.parse(await readFile(reportFile, 'utf8')));
    return {
      passed: counts.numPassedTests,
      // A file that cannot load, or an unhandled rejection, fails the run without failing any test.
      failed: Math.max(counts.numFailedTests, succeeded ? 0 : 1),
      skipped: counts.numTotalTests - counts.numPassedTests - counts.numFailedTests,
    };
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
