import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { LAKE_DIRECTORY, storesIn } from '../../lib/data-layout.server';
import { OperatorError } from '../../lib/operator-error';
import type { Settings } from '../../lib/settings.server';
import { prepareDataDirectory } from '../../server/data-directory';
import { refuseNewerData } from '../../server/embedded/newer-data';
import { lockStores, PENDING_RESTORE, replaceStores } from '../../server/embedded/replacement';
import { openBackup, type StoreName, STORES } from '../archives/backup-contents';
import { damagedTablesIn } from '../archives/damaged-tables';
import { causeOf } from '../phrases';
import { inScratch } from '../scratch';

export async function restore(
  { dataDir, sanity, supabase }: Settings,
  file: string,
  { force = false, only }: { force?: boolean; only?: StoreName },
): Promise<void> {
  const { lake, supabase: tables } = storesIn(dataDir);
  const wanted = [
    { ...STORES.content, files: [lake.database, lake.editors], isHosted: !sanity.embedded },
    { ...STORES.supabase, files: [tables.database], isHosted: Boolean(supabase.url) },
  ].filter(({ folder }) => !only || folder === STORES[only].folder);
  const isPending = () => existsSync(join(dataDir, PENDING_RESTORE));

  function refuseToOverwrite() {
    const holdsData = isPending() || wanted.some(({ files }) => files.some((path) => existsSync(path)));
    if (force || !holdsData) return;
    throw new OperatorError(
      `${dataDir} already holds data. To replace it, run "npm run restore -- FILE${only ? ` --only ${only}` : ''} --force". To keep it, set another DATA_DIR.`,
    );
  }

  // These are quick, and are tried again under the locks once the backup has been checked.
  lockStores(dataDir)();
  refuseToOverwrite();
  await refuseNewerData(dataDir);

  const { createdAt, dataset, stores, damage } = await inScratch(async (directory) => {
    const backup = await openBackup(file, directory, only);
    await prepareDataDirectory(dataDir);
    await replaceStores(dataDir, backup.stores, refuseToOverwrite).catch((error: unknown) => {
      if (error instanceof OperatorError) throw error;
      const outcome = isPending() ? 'The next start will finish the restore' : 'Its data is as it was';
      throw new OperatorError(`${dataDir} could not be written: ${causeOf(error)}. ${outcome}.`);
    });
    return { ...backup, damage: await damagedTablesIn(directory) };
  });

  console.log(
    `Restored ${only ? `the ${STORES[only].holds} of ` : ''}the backup of ${createdAt} into ${dataDir}.`,
  );
  for (const line of damage) console.log(line);
  const restored = stores.map((store) => basename(store));
  for (const { folder, holds, isHosted } of wanted) {
    if (!restored.includes(folder)) console.log(`It holds no ${holds}, so that store was left as it was.`);
    else if (isHosted)
      console.log(`The site will not use its ${holds} while the settings name a hosted service.`);
  }
  if (restored.includes(LAKE_DIRECTORY) && dataset !== sanity.dataset)
    console.log(`Its assets belong to the dataset ${JSON.stringify(dataset)}: set SANITY_DATASET to that.`);
}
