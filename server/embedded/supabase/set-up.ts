import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, rename, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { z } from 'zod';
import { readRecord, writeRecord } from '../../data-directory';
import { OperatorError } from '../../operator-error';
import { packageRoot } from '../../paths';
import type { Keys } from './lite';

const MIGRATIONS = join(packageRoot, 'supabase', 'migrations');
const MIGRATE_PROCESS = fileURLToPath(new URL('migrate-process.ts', import.meta.url));

const key = z.string().min(1);
const keysRecord = z.object({ publishableKey: key, secretKey: key, jwtSecret: key });
/** Tells, without the seconds it takes to open the database, which version of the site it belongs to. */
const schemaRecord = z.object({ migrations: z.array(z.string()) });

export const databaseIn = (directory: string) => join(directory, 'database');

export async function ensureKeys(directory: string): Promise<Keys> {
  const file = join(directory, 'keys.json');
  const stored = await readRecord(file, keysRecord);
  if (stored) return stored;
  const random = () => randomBytes(24).toString('hex');
  const keys = {
    publishableKey: `sb_publishable_${random()}`,
    secretKey: `sb_secret_${random()}`,
    jwtSecret: random(),
  };
  await writeRecord(file, keys);
  return keys;
}

async function migrate(database: string) {
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  try {
    await promisify(execFile)(process.execPath, ['--import', tsx, MIGRATE_PROCESS, database], {
      cwd: packageRoot,
    });
  } catch (error) {
    const output = error instanceof Error && 'stderr' in error ? String(error.stderr) : String(error);
    // Node prints the line that threw, and that of a minified package is many screens long.
    const cause = output.split('\n').findLast((line) => /^\w*error\b/i.test(line)) ?? output.slice(-500);
    throw new OperatorError(`The database in ${database} could not be set up: ${cause}`);
  }
}

/** A database is made aside and then moved into place, so that an interrupted creation leaves none. */
async function create(database: string) {
  const unfinished = `${database}.unfinished`;
  await rm(unfinished, { recursive: true, force: true });
  await migrate(unfinished);
  await rename(unfinished, database);
}

export type Progress = (label: string, step: () => Promise<void>) => Promise<void>;

/** Creates the database, or applies the migrations that it lacks. The caller holds the directory's lock. */
export async function ensureDatabase(directory: string, withProgress: Progress): Promise<void> {
  const file = join(directory, 'schema.json');
  const database = databaseIn(directory);
  const migrations = (await readdir(MIGRATIONS)).filter((name) => name.endsWith('.sql')).sort();
  const applied = (await readRecord(file, schemaRecord))?.migrations ?? [];
  if (applied.some((name) => !migrations.includes(name))) {
    throw new OperatorError(
      `${database} was written by a newer version of the site. Upgrade, or use another DATA_DIR.`,
    );
  }

  if (!existsSync(database)) await withProgress('Creating the embedded database', () => create(database));
  else if (applied.length === migrations.length) return;
  else await withProgress('Updating the embedded database', () => migrate(database));
  await writeRecord(file, { migrations });
}
