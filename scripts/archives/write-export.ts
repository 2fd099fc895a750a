/** Sanity's exporter, and the checks that it lacks. */
import type { SanityClient } from '@sanity/client';
import { exportDataset } from '@sanity/export';
import { z } from 'zod';
import { OperatorError } from '../../lib/operator-error';
import { isAsset } from '../../server/embedded/content-lake/assets/asset-document';
import { isPreviewSecret } from '../../server/embedded/content-lake/store/document';
import { count } from '../phrases';
import { inScratch } from '../scratch';
import { openContentArchive } from './content-archive';
import { existingAmong } from './import-checks';

const MAX_QUOTED_LENGTH = 200;

const identity = z.object({ _id: z.string(), _type: z.string() });

/** The exporter never looks at the answer's status, and so takes a refusal for a document. */
function isContent(line: unknown): boolean {
  const document = identity.safeParse(line).data;
  if (!document) throw new Error(`Sanity answered ${JSON.stringify(line).slice(0, MAX_QUOTED_LENGTH)}`);
  return !isPreviewSecret(document);
}

async function contentIds(client: SanityClient): Promise<string[]> {
  return z
    .array(identity)
    .parse(await client.fetch('*{_id, _type}'))
    .filter((document) => !document._id.startsWith('_.') && !isAsset(document) && !isPreviewSecret(document))
    .map(({ _id }) => _id);
}

/** The exporter gathers the drafts in the system's temporary folder, for every user to read, and a failure leaves them. */
function withPrivateTemporaryFolder(task: () => Promise<unknown>) {
  return inScratch(async (directory) => {
    const variable = process.platform === 'win32' ? 'TEMP' : 'TMPDIR';
    const before = process.env[variable];
    process.env[variable] = directory;
    try {
      await task();
    } finally {
      if (before === undefined) delete process.env[variable];
      else process.env[variable] = before;
    }
  });
}

export async function writeExport(client: SanityClient, dataset: string, outputPath: string) {
  // This comes first also because the client names a refusal, which the exporter would retry for long.
  const expected = await contentIds(client);
  await withPrivateTemporaryFolder(() =>
    exportDataset({ client, dataset, outputPath, filterDocument: isContent }),
  );
  // The exporter only warns of an asset that it could not fetch, so the archive is read back as an import would read it.
  const archive = await inScratch((directory) => openContentArchive(outputPath, directory, 'The export'));

  // The stream has no end mark, so one that stops early looks whole. What was deleted meanwhile is not missing.
  const archived = new Set(archive.documents.map(({ _id }) => _id));
  const missing = await existingAmong(
    client,
    expected.filter((id) => !archived.has(id)),
  );
  if (missing.length === 0) return archive;
  throw new OperatorError(
    `The export lacks ${count(missing.length, 'document')}, such as "${missing[0]}", and was not kept. Run it again.`,
  );
}
