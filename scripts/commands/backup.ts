import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { create } from 'tar';
import { z } from 'zod';
import { LAKE_DIRECTORY, storesIn } from '../../lib/data-layout.server';
import { OperatorError } from '../../lib/operator-error';
import type { Settings } from '../../lib/settings.server';
import { isDiskFull } from '../../server/disk';
import { MISSING_ASSETS_HEADER } from '../../server/embedded/content-lake/copies/snapshot-endpoint';
import { MEBIBYTE } from '../../server/embedded/content-lake/limits';
import { reachEmbeddedDataset } from '../../server/embedded/dataset';
import { prepareStores } from '../../server/embedded/prepare';
import { DUMP_PATH } from '../../server/embedded/supabase/dump';
import { reachEmbeddedSupabase } from '../../server/embedded/supabase/reach';
import { damagedTablesIn } from '../archives/damaged-tables';
import { DUMP_FILE, writeManifest } from '../archives/manifest';
import { unpack } from '../archives/unpack';
import { destinationOf, writeAside } from '../output-file';
import { causeOf } from '../phrases';
import { inScratch } from '../scratch';
import { inOwnCommands } from './advice';

const DEADLINE_MS = 30 * 60_000;

const HOSTED_CONTENT = 'The content is on hosted Sanity: save it with "npm run export".';
const HOSTED_TABLES = "News and leads are on hosted Supabase: use that project's own backups.";

/** Ends the whole backup, whereas any other failure costs only the store that was being copied. */
class NoRoomError extends OperatorError {}

/** Why Supabase, or the dataset, refused. */
const refusal = z.union([
  z.object({ message: z.string() }).transform(({ message }) => message),
  z.object({ error: z.object({ description: z.string() }) }).transform(({ error }) => error.description),
]);

type Receive = (response: Response) => Promise<void>;

async function ask(url: string, headers: Record<string, string>, receive: Receive) {
  try {
    const response = await fetch(url, { method: 'POST', headers, signal: AbortSignal.timeout(DEADLINE_MS) });
    if (response.status === 507)
      throw new NoRoomError("No backup was written: the disk of the site's temporary folder is full.");
    if (!response.ok) throw new OperatorError(refusal.parse(await response.json()));
    await receive(response);
  } catch (error) {
    if (error instanceof OperatorError || isDiskFull(error)) throw error;
    throw new OperatorError(`The process that is using DATA_DIR stopped answering (${causeOf(error)})`);
  }
}

async function* chunksOf({ body }: Response): AsyncGenerator<Buffer> {
  const reader = body?.getReader();
  for (let read = await reader?.read(); read?.value; read = await reader?.read())
    yield Buffer.from(read.value);
}

async function copyLake(settings: Settings, directory: string) {
  const { apiHost, writeToken, close } = await reachEmbeddedDataset(settings);
  try {
    await mkdir(directory);
    await ask(`${apiHost}/snapshot`, { Authorization: `Bearer ${writeToken}` }, async (response) => {
      await unpack(chunksOf(response), directory);
      const missing = Number(response.headers.get(MISSING_ASSETS_HEADER));
      if (missing > 0)
        console.error(`Assets whose file is missing from DATA_DIR, and so from the backup: ${missing}.`);
    });
  } finally {
    await close();
  }
}

async function copyTables(settings: Settings, file: string) {
  const { url, secretKey, close } = await reachEmbeddedSupabase(settings);
  try {
    await ask(url + DUMP_PATH, { apikey: secretKey }, (response) => writeFile(file, chunksOf(response)));
  } finally {
    await close();
  }
}

/** Copies a store to `path`, or else leaves nothing there and gives the reason. */
async function failureOf(copy: typeof copyLake, settings: Settings, path: string) {
  try {
    await copy(settings, path);
    return undefined;
  } catch (error) {
    if (!(error instanceof OperatorError) || error instanceof NoRoomError) throw error;
    await rm(path, { recursive: true, force: true });
    return `${causeOf(error)}.`;
  }
}

const LAKE = { path: LAKE_DIRECTORY, copy: copyLake, holds: 'documents, history, assets, editors' };
const TABLES = { path: DUMP_FILE, copy: copyTables, holds: 'news, leads' };

export async function backUp(
  settings: Settings,
  given: string | undefined,
  { force = false },
): Promise<void> {
  const { dataDir, sanity, supabase } = settings;
  const hosted = [...(sanity.embedded ? [] : [HOSTED_CONTENT]), ...(supabase.url ? [HOSTED_TABLES] : [])];
  const wanted = destinationOf('backup', given, force);
  if (existsSync(dataDir)) await prepareStores(dataDir);
  const files = storesIn(dataDir);
  const stores = [
    ...(sanity.embedded && existsSync(files.lake.database) ? [LAKE] : []),
    ...(!supabase.url && existsSync(files.supabase.database) ? [TABLES] : []),
  ];
  if (stores.length === 0)
    throw new OperatorError([`There is nothing to back up in ${dataDir} (DATA_DIR).`, ...hosted].join(' '));

  await inScratch(async (directory) => {
    const held = [];
    const losses = [];
    for (const { path, copy, holds } of stores) {
      const failure = await failureOf(copy, settings, join(directory, path));
      if (failure) losses.push(`Not backed up: ${holds}. ${failure}`);
      else held.push(holds);
    }
    if (held.length === 0) throw new OperatorError(['No backup was written.', ...losses].join(' '));
    losses.push(...(await damagedTablesIn(directory)));

    // The earlier backup may be the only copy of what this one lacks.
    const file =
      losses.length > 0 && existsSync(wanted) ? wanted.replace(/(\.tar\.gz)?$/, '.partial$1') : wanted;
    const paths = await writeManifest(directory, sanity.dataset);
    await writeAside(file, (aside) =>
      pipeline(
        create({ cwd: directory, gzip: true, portable: true, strict: true }, paths),
        createWriteStream(aside),
      ),
    );

    const size = ((await stat(file)).size / MEBIBYTE).toFixed(1);
    console.log(`Backed up to ${file} (${size} MiB): ${held.join(', ')}.`);
    for (const line of hosted) console.log(`Not in this backup. ${inOwnCommands(line)}`);
    if (file !== wanted) losses.push(`${wanted} was left as it was.`);
    if (losses.length > 0) throw new OperatorError(losses.join('\n'));
  });
}
