import { existsSync } from 'node:fs';
import { OperatorError } from '../../lib/operator-error';
import type { Settings } from '../../lib/settings.server';
import { writeExport } from '../archives/write-export';
import { destinationOf, writeAside } from '../output-file';
import { count } from '../phrases';
import { LEDGER_ID } from '../seed/ledger';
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
  // The archive records the modes of the exporter's files, and whoever unpacks it gets them.
  process.umask(0o077);

  await withReader(settings, 'export', async (client) => {
    const { documents: all, assets } = await writeAside(file, (aside) =>
      writeExport(client, sanity.dataset, aside),
    );
    const documents = all.filter(({ _id }) => _id !== LEDGER_ID);
    console.log(
      `Exported ${count(documents.length, 'document')} and ${count(assets.length, 'asset')} to ${file}.`,
    );
  });
}
