import { hash } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { gzipSync } from 'node:zlib';
import { extract, Header, type HeaderData, Parser } from 'tar';
import { expect } from 'vitest';
import { parseSettings } from '../../lib/settings.server';
import { filesIn } from '../../scripts/archives/unpack';
import { createTestClient } from '../../server/embedded/content-lake/testing';
import { openEmbeddedDataset } from '../../server/embedded/dataset';
import { scratch } from '../support/commands';
import { runCli } from '../support/site';

/** Earlier versions made these. They are never made again: every later one must go on reading them. */
const fixture = (path: string) => fileURLToPath(new URL(`fixtures/${path}`, import.meta.url));

export const FIRST_BACKUP = fixture('backup-v1.tar.gz');

/** One site's data folder and its backup, and what `contentsOf` read from it while that release ran. */
export const RELEASE = {
  data: fixture('1a69092/data.tar.br'),
  backup: fixture('1a69092/backup.tar.gz'),
  contents: fixture('1a69092/contents.json'),
};

export async function releaseDataDir() {
  const cwd = await scratch();
  await extract({ file: RELEASE.data, cwd, brotli: true, strict: true, preserveOwner: false });
  return cwd;
}

/** With this a command leaves the embedded Supabase alone, which saves the seconds that it takes to open. */
export const HOSTED_SUPABASE = {
  SUPABASE_URL: 'http://127.0.0.1:9',
  SUPABASE_PUBLISHABLE_KEY: 'sb_publishable_unused',
};

export async function succeed(args: string[], env: Record<string, string>) {
  const { exitCode, output } = await runCli(args, env);
  expect(exitCode, output).toBe(0);
  return output;
}

/** Holds the dataset in a DATA_DIR, as a running site does. */
export async function withDataset(DATA_DIR: string, use) {
  const dataset = await openEmbeddedDataset(parseSettings({ DATA_DIR }));
  try {
    const client = createTestClient(dataset.apiHost, dataset.writeToken).withConfig({ perspective: 'raw' });
    return await use(client, dataset);
  } finally {
    await dataset.close();
  }
}

export const idsIn = (dataDir: string) => withDataset(dataDir, (client) => client.fetch('*._id'));

export async function dataDirWith(id: string) {
  const dataDir = await scratch();
  await withDataset(dataDir, (client) => client.create({ _id: id, _type: 'post' }));
  return dataDir;
}

/** Every path below a folder, with the checksum of each file. */
export async function fingerprintOf(directory: string) {
  const found = {};
  for (const entry of await readdir(directory, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    found[relative(directory, path)] = entry.isFile() ? hash('sha1', await readFile(path)) : 'folder';
  }
  return found;
}

/** The files below a folder in which a text is written. */
export async function filesWith(directory: string, text: string) {
  const found = [];
  for (const path of await filesIn(directory))
    if ((await readFile(join(directory, path))).includes(text)) found.push(path);
  return found;
}

export async function entriesOf(file: string) {
  const entries: Record<string, Buffer> = {};
  const reads = [];
  const onReadEntry = (entry) => reads.push(entry.concat().then((bytes) => (entries[entry.path] = bytes)));
  const parser = new Parser({ filter: (_path, { type }) => type === 'File', onReadEntry });
  const bytes = await readFile(file);
  await new Promise((resolve) => parser.on('end', resolve).end(bytes));
  await Promise.all(reads);
  return entries;
}

export async function fileWith(bytes: string | Uint8Array) {
  const file = join(await scratch(), 'cópia de segurança.tar.gz');
  await writeFile(file, bytes);
  return file;
}

/** Packs whatever it is given, as no ordinary tool would. An entry is a file's content, or the header of a link. */
export function archiveOf(entries: Record<string, string | Buffer | HeaderData>) {
  const blocks = Object.entries(entries).flatMap(([path, entry]) => {
    const isFile = typeof entry === 'string' || Buffer.isBuffer(entry);
    const content = Buffer.from(isFile ? entry : '');
    const header = Buffer.alloc(512);
    new Header({ path, mode: 0o644, type: 'File', size: content.length, ...(!isFile && entry) }).encode(
      header,
    );
    return [header, content, Buffer.alloc(-content.length & 511)];
  });
  return fileWith(gzipSync(Buffer.concat([...blocks, Buffer.alloc(1024)])));
}

/** The first backup with some files changed, or removed by `undefined`, and with checksums that agree. */
export async function backupWith(changes: Record<string, string | Buffer | undefined>) {
  const { 'backup.json': manifest, ...original } = await entriesOf(FIRST_BACKUP);
  const files = Object.entries({ ...original, ...changes }).filter(([, content]) => content !== undefined);
  const sha256 = Object.fromEntries(files.map(([path, content]) => [path, hash('sha256', content)]));
  return archiveOf({
    'backup.json': JSON.stringify({ ...JSON.parse(String(manifest)), sha256 }),
    ...Object.fromEntries(files),
  });
}
