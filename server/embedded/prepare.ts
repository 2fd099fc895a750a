import { join } from 'node:path';
import { prepareDataDirectory } from '../data-directory';
import { refuseNewerData } from './newer-data';
import { finishInterruptedRestore, PENDING_RESTORE } from './replacement';

/** Comes before the opening of any store. */
export async function prepareStores(dataDir: string): Promise<void> {
  await prepareDataDirectory(dataDir);
  await refuseNewerData(dataDir);
  // A newer version may have begun the restore.
  await refuseNewerData(join(dataDir, PENDING_RESTORE));
  await finishInterruptedRestore(dataDir);
}
