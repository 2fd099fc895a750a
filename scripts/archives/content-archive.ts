/** The archive of `sanity dataset export`: one folder, with data.ndjson, assets.json, images/ and files/. */
import { readFile } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { z } from 'zod';
import { isAsset } from '../../server/embedded/content-lake/assets/asset-document';
import { isRecord } from '../../server/embedded/content-lake/store/document';
import { BadArchive, filesIn, readArchive } from './unpack';

const AN_EXPORT = 'a .tar.gz archive made by "npm run export" or "sanity dataset export"';
/** The importer would fetch any other address, and publish any file of this machine that an archive named. */
const OWN_ASSET = /^(?:image|file)@file:\/\/\.\/((?:images|files)\/\w[\w.-]*)$/;
const DATA_FILE = /^([^/]+\/)?[^./][^/]*\.ndjson$/;

const archivedDocument = z.looseObject({ _id: z.string().regex(/^[\w.-]+$/), _type: z.string().min(1) });
export type ArchivedDocument = z.infer<typeof archivedDocument>;
export type ContentArchive = {
  folder: string;
  dataFile: string;
  documents: ArchivedDocument[];
  assets: string[];
};

/** A value's objects at any depth, itself included. */
export function* objectsIn(value: unknown): Generator<Record<string, unknown>> {
  if (isRecord(value)) yield value;
  if (typeof value === 'object' && value !== null)
    for (const child of Object.values(value)) yield* objectsIn(child);
}

function parseLine(line: string, number: number): ArchivedDocument {
  try {
    return archivedDocument.parse(JSON.parse(line));
  } catch {
    throw new BadArchive(
      `is damaged: line ${number} of its documents is not a JSON object with an _id and a _type`,
    );
  }
}

export function parseDocuments(bytes: Uint8Array): ArchivedDocument[] {
  const lines = new TextDecoder('utf-8', { fatal: true }).decode(bytes).split('\n');
  return lines.flatMap((line, index) => (line.trim() ? [parseLine(line, index + 1)] : []));
}

function checkDocuments(documents: ArchivedDocument[], assets: Set<string>) {
  const ids = new Set<string>();
  for (const document of documents) {
    const { _id } = document;
    if (ids.has(_id)) throw new BadArchive(`holds the document "${_id}" twice`);
    ids.add(_id);
    if (isAsset(document))
      throw new BadArchive('is a raw export, which has no asset files. Export again without --raw');
    for (const { _sanityAsset: url } of objectsIn(document)) {
      if (url === undefined || assets.has(OWN_ASSET.exec(String(url))?.[1] ?? '')) continue;
      throw new BadArchive(`lacks the asset ${JSON.stringify(url)}, which the document "${_id}" uses`);
    }
  }
}

/** Unpacks it into `directory`, and checks that it is whole. `name` is what a refusal calls it. */
export function openContentArchive(file: string, directory: string, name = file): Promise<ContentArchive> {
  return readArchive({ file, name, directory, expected: AN_EXPORT }, async () => {
    const [data, another] = (await filesIn(directory)).filter((path) => DATA_FILE.test(path));
    if (!data || another) throw new BadArchive(`is not ${AN_EXPORT}`);
    const folder = join(directory, posix.dirname(data));
    const dataFile = join(directory, data);
    const assets = (await filesIn(folder)).filter((path) => /^(images|files)\/[^./][^/]*$/.test(path));
    const documents = parseDocuments(await readFile(dataFile));
    checkDocuments(documents, new Set(assets));
    return { folder, dataFile, documents, assets };
  });
}
