import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Settings } from '../../app/settings.server';
import { prepareDataDirectory } from '../../server/data-directory';
import { LAKE_DIRECTORY, storesIn, SUPABASE_DIRECTORY } from '../../server/embedded/layout';
import { refuseNewerData } from '../../server/embedded/newer-data';
import { lockStores, PENDING_RESTORE, replaceStores } from '../../server/embedded/replacement';
import { OperatorError } from '../../server/operator-error';
import { openBackup } from '../archives/backup-contents';
import { causeOf } from '../phrases';
import { inScratch } from '../scratch';

export async function restore(
  { dataDir, sanity, supabase }: Settings,
  file: string,
  { force = false },
): Promise<void> {
  const { lake, supabase: tables } = storesIn(dataDir);
  const isPending = () => existsSync(join(dataDir, PENDING_RESTORE));

  function refuseToOverwrite() {
    const holdsData =
      isPending() || [lake.database, lake.editors, tables.database].some((path) => existsSync(path));
    if (force || !holdsData) return;
    throw new OperatorError(
      `${dataDir} already holds data. To replace it, run "npm run restore -- FILE --force". To keep it, set another DATA_DIR.`,
    );
  }

  // These are quick, and are tried again under the locks once the backup has been checked.
  lockStores(dataDir)();
  refuseToOverwrite();
  await refuseNewerData(dataDir);

  const { createdAt, dataset, stores } = await inScratch(async (directory) => {
    const backup = await openBackup(file, directory);
    await prepareDataDirectory(dataDir);
    await replaceStores(dataDir, backup.stores, refuseToOverwrite).catch((error: unknown) => {
      if (error instanceof OperatorError) throw error;
      const outcome = isPending() ? 'The next start will finish the restore' : 'Its data is as it was';
      throw new OperatorError(`${dataDir} could not be written: ${causeOf(error)}. ${outcome}.`);
    });
    return backup;
  });

  console.log(`Restored the backup of ${createdAt} into ${dataDir}.`);
  const restored = stores.map((store) => basename(store));
  for (const [store, what, isHosted] of [
    [LAKE_DIRECTORY, 'content', !sanity.embedded],
    [SUPABASE_DIRECTORY, 'news and leads', Boolean(supabase.url)],
  ] as const) {
    if (!restored.includes(store)) console.log(`It holds no ${what}, so that store was left as it was.`);
    else if (isHosted)
      console.log(`The site will not use its ${what} while the settings name a hosted service.`);
  }
  if (restored.includes(LAKE_DIRECTORY) && dataset !== sanity.dataset)
    console.log(`Its assets belong to the dataset ${JSON.stringify(dataset)}: set SANITY_DATASET to that.`);
}
