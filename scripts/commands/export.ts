import { existsSync } from 'node:fs';
import { exportDataset } from '@sanity/export';
import type { Settings } from '../../app/settings.server';
import { isPreviewSecret } from '../../server/embedded/content-lake/copies/export-endpoint';
import { OperatorError } from '../../server/operator-error';
import { openContentArchive } from '../archives/content-archive';
import { destinationOf, inScratch, writeAside } from '../archives/files';
import { LEDGER_ID } from '../seed/ledger';
import { count } from '../seed/report';
import { withReader } from './dataset-client';

export async function exportContent(
  settings: Settings,
  given: string | undefined,
  { force = false },
): Promise<void> {
  const { dataDir, sanity } = settings;
  const file = destinationOf('content', given, force);
  if (sanity.embedded && !existsSync(dataDir))
    throw new OperatorError(`There is nothing to export in ${dataDir} (DATA_DIR).`);
  // The exporter gathers the drafts in a temporary folder that it would let every user read.
  process.umask(0o077);

  await withReader(settings, 'export', async (client) => {
    const { documents: all, assets } = await writeAside(file, async (outputPath) => {
      // The exporter takes a refusal for a dataset's content, or retries it for long, where the client names it.
      await client.fetch('count(*[0...1])');
      await exportDataset({
        client,
        dataset: sanity.dataset,
        outputPath,
        filterDocument: (document) => !isPreviewSecret(document),
      });
      // It only warns of an asset that it could not fetch, so the archive is read back as an import would read it.
      return inScratch((directory) => openContentArchive(outputPath, directory, 'The export'));
    });
    const documents = all.filter(({ _id }) => _id !== LEDGER_ID);
    console.log(
      `Exported ${count(documents.length, 'document')} and ${count(assets.length, 'asset')} to ${file}.`,
    );
  });
}
