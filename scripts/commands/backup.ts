import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { create } from 'tar';
import type { Settings } from '../../app/settings.server';
import { isDiskFull } from '../../server/disk';
import { MISSING_ASSETS_HEADER } from '../../server/embedded/content-lake/copies/snapshot-endpoint';
import { MEBIBYTE } from '../../server/embedded/content-lake/limits';
import { reachEmbeddedDataset } from '../../server/embedded/dataset';
import { LAKE_DIRECTORY, storesIn } from '../../server/embedded/layout';
import { prepareStores } from '../../server/embedded/prepare';
import { DUMP_PATH } from '../../server/embedded/supabase/dump';
import { reachEmbeddedSupabase } from '../../server/embedded/supabase/reach';
import { OperatorError } from '../../server/operator-error';
import { DUMP_FILE, writeManifest } from '../archives/manifest';
import { unpack } from '../archives/unpack';
import { destinationOf, writeAside } from '../output-file';
import { causeOf } from '../phrases';
import { inScratch } from '../scratch';
import { inOwnCommands } from './advice';

const DEADLINE_MS = 30 * 60_000;

const HOSTED_CONTENT = 'The content is on hosted Sanity: save it with "npm run export".';
const HOSTED_TABLES = "News and leads are on hosted Supabase: use that project's own backups.";

type Receive = (response: Response) => Promise<void>;

async function ask(url: string, headers: Record<string, string>, receive: Receive) {
  const failure = (cause: string) => new OperatorError(`No backup was written: ${cause}.`);
  try {
    const response = await fetch(url, { method: 'POST', headers, signal: AbortSignal.timeout(DEADLINE_MS) });
    if (response.status === 507) throw failure("the disk of the site's temporary folder is full");
    if (!response.ok)
      throw failure(`the site answered ${response.status}, ${causeOf(await response.text())}`);
    await receive(response);
  } catch (error) {
    if (error instanceof OperatorError || isDiskFull(error)) throw error;
    throw failure(`the process that is using DATA_DIR stopped answering (${causeOf(error)})`);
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

export async function backUp(
  settings: Settings,
  given: string | undefined,
  { force = false },
): Promise<void> {
  const { dataDir, sanity, supabase } = settings;
  const hosted = [...(sanity.embedded ? [] : [HOSTED_CONTENT]), ...(supabase.url ? [HOSTED_TABLES] : [])];
  const file = destinationOf('backup', given, force);
  if (existsSync(dataDir)) await prepareStores(dataDir);
  const stores = storesIn(dataDir);
  const hasLake = sanity.embedded && existsSync(stores.lake.database);
  const hasTables = !supabase.url && existsSync(stores.supabase.database);
  if (!hasLake && !hasTables)
    throw new OperatorError([`There is nothing to back up in ${dataDir} (DATA_DIR).`, ...hosted].join(' '));

  await inScratch(async (directory) => {
    if (hasLake) await copyLake(settings, join(directory, LAKE_DIRECTORY));
    if (hasTables) await copyTables(settings, join(directory, DUMP_FILE));
    const paths = await writeManifest(directory, sanity.dataset);
    await writeAside(file, (aside) =>
      pipeline(
        create({ cwd: directory, gzip: true, portable: true, strict: true }, paths),
        createWriteStream(aside),
      ),
    );
  });

  const held = [
    ...(hasLake ? ['documents, history, assets, editors'] : []),
    ...(hasTables ? ['news, leads'] : []),
  ];
  const size = ((await stat(file)).size / MEBIBYTE).toFixed(1);
  console.log(`Backed up to ${file} (${size} MiB): ${held.join(', ')}.`);
  for (const line of hosted) console.log(`Not in this backup. ${inOwnCommands(line)}`);
}
