/** What makes a folder a backup: its format's version, and the checksum of every file. */
import { createHash } from 'node:crypto';
import { createReadStream, existsSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { z } from 'zod';
import { BadArchive, filesIn } from './unpack';

export const A_BACKUP = 'a backup made by "npm run backup"';
const MANIFEST_FILE = 'backup.json';
export const DUMP_FILE = 'supabase.json';
export const NEWER_BACKUP = 'was made by a newer version of the site. Upgrade to restore it';

const KIND = 'atalaia-backup';
const FORMAT_VERSION = 1;

const stamp = z.object({ kind: z.literal(KIND), version: z.int().positive() });
const manifest = z.object({
  createdAt: z.iso.datetime(),
  dataset: z.string(),
  sha256: z.record(z.string(), z.string()),
});
export type Manifest = z.infer<typeof manifest>;

async function checksumsIn(directory: string): Promise<Map<string, string>> {
  const checksums = new Map<string, string>();
  for (const path of await filesIn(directory)) {
    if (path === MANIFEST_FILE) continue;
    const hash = createHash('sha256');
    for await (const chunk of createReadStream(join(directory, path))) hash.update(chunk);
    checksums.set(path, hash.digest('hex'));
  }
  return checksums;
}

/** Gives the paths to pack, with the manifest first. */
export async function writeManifest(directory: string, dataset: string): Promise<string[]> {
  const sha256 = Object.fromEntries(await checksumsIn(directory));
  const fields = {
    kind: KIND,
    version: FORMAT_VERSION,
    createdAt: new Date().toISOString(),
    dataset,
    sha256,
  };
  await writeFile(join(directory, MANIFEST_FILE), `${JSON.stringify(fields, null, 2)}\n`);
  return [MANIFEST_FILE, ...Object.keys(sha256)];
}

export async function checkManifest(directory: string): Promise<Manifest> {
  const file = join(directory, MANIFEST_FILE);
  const json: unknown = existsSync(file) && JSON.parse(await readFile(file, 'utf8'));
  const version = stamp.safeParse(json).data?.version;
  if (!version) throw new BadArchive(`is not ${A_BACKUP}`);
  if (version > FORMAT_VERSION) throw new BadArchive(NEWER_BACKUP);
  const read = manifest.safeParse(json).data;
  if (!read) throw new BadArchive(`is damaged: ${MANIFEST_FILE} is incomplete`);

  const found = await checksumsIn(directory);
  const listed = new Map(Object.entries(read.sha256));
  for (const path of new Set([...listed.keys(), ...found.keys()])) {
    if (found.get(path) === listed.get(path)) continue;
    const fault = found.has(path) ? 'does not match its checksum' : 'is missing';
    throw new BadArchive(`is damaged: ${JSON.stringify(path)} ${fault}`);
  }
  return read;
}
