import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, rename, rm } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { z } from 'zod';
import { supabaseFiles } from '../../../lib/data-layout.server';
import { OperatorError } from '../../../lib/operator-error';
import { packageRoot } from '../../../lib/package-paths.server';
import { NewerDataError, readRecord, writeRecord } from '../../data-directory';
import { flushToDisk, flushTree } from '../../disk';

export const MIGRATIONS = join('supabase', 'migrations');
const MIGRATE_PROCESS = fileURLToPath(new URL('migrate-process.ts', import.meta.url));

/** Tells, without the seconds it takes to open the database, which version of the site it belongs to. */
const schemaRecord = z.object({ migrations: z.array(z.string()) });

async function migrate(database: string, project = packageRoot, dump: string[] = []) {
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve('tsx')).href;
  try {
    await promisify(execFile)(process.execPath, ['--import', tsx, MIGRATE_PROCESS, database, ...dump], {
      cwd: project,
    });
  } catch (error) {
    const output = error instanceof Error && 'stderr' in error ? String(error.stderr) : String(error);
    // Node prints the line that threw, and that of a minified package is many screens long.
    const cause = output.split('\n').findLast((line) => /^\w*error\b/i.test(line)) ?? output.slice(-500);
    throw new OperatorError(
      `The database in ${database} could not be set up: ${cause.replace(/^Error: /, '')}`,
    );
  }
}

/** A database is made aside and then moved into place, so that an interrupted creation leaves none. */
async function create(database: string) {
  const unfinished = `${database}.unfinished`;
  await rm(unfinished, { recursive: true, force: true });
  await migrate(unfinished);
  // PGlite writes a new database's files by itself, so Postgres never flushes them.
  await flushTree(unfinished);
  await rename(unfinished, database);
  flushToDisk(dirname(database));
}

async function update(database: string) {
  await migrate(database);
  // An earlier version flushed nothing.
  await flushTree(database);
}

export type Progress = (label: string, step: () => Promise<void>) => Promise<void>;

export const knownMigrations = async () =>
  (await readdir(join(packageRoot, MIGRATIONS))).filter((name) => name.endsWith('.sql')).sort();

async function refuseUnknown(migrations: string[], database: string) {
  const known = await knownMigrations();
  if (migrations.some((name) => !known.includes(name))) throw new NewerDataError(database);
}

export async function appliedMigrations(directory: string): Promise<string[]> {
  const { schema, database } = supabaseFiles(directory);
  const applied = (await readRecord(schema, schemaRecord))?.migrations ?? [];
  await refuseUnknown(applied, database);
  return applied;
}

/** Creates the database, or applies the migrations that it lacks. The caller holds the directory's lock. */
export async function ensureDatabase(directory: string, withProgress: Progress): Promise<void> {
  const { schema, database } = supabaseFiles(directory);
  const migrations = await knownMigrations();
  const applied = await appliedMigrations(directory);

  if (!existsSync(database)) await withProgress('Creating the embedded database', () => create(database));
  else if (applied.length === migrations.length) return;
  else await withProgress('Updating the embedded database', () => update(database));
  await writeRecord(schema, { migrations });
}

/**
 * Fills an empty folder with the database of a dump, under the migrations that it had then. The next start applies
 * the later ones, to these rows, as it would have done had the site never been backed up.
 */
export async function createFromDump(directory: string, dumpFile: string, migrations: string[]) {
  const { schema, database } = supabaseFiles(directory);
  await refuseUnknown(migrations, dumpFile);
  const project = join(directory, 'project');
  await mkdir(join(project, MIGRATIONS), { recursive: true });
  for (const name of migrations)
    await copyFile(join(packageRoot, MIGRATIONS, name), join(project, MIGRATIONS, name));
  await migrate(database, project, [dumpFile]);
  await rm(project, { recursive: true });
  await writeRecord(schema, { migrations });
}
