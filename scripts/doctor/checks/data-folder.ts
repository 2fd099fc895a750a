import { existsSync } from 'node:fs';
import { access, constants, stat, statfs } from 'node:fs/promises';
import { dirname } from 'node:path';
import type { Settings } from '../../../lib/settings.server';
import { MEBIBYTE } from '../../../server/embedded/content-lake/limits';
import { blocks, fine, note, type Verdict } from '../finding';

/** What the caches alone may take. */
const ENOUGH_MIB = 1024;

const nearestExisting = (path: string): string =>
  existsSync(path) || path === dirname(path) ? path : nearestExisting(dirname(path));

export async function checkDataFolder({ dataDir }: Settings): Promise<Verdict[]> {
  const folder = nearestExisting(dataDir);
  if (!(await stat(folder)).isDirectory())
    return [blocks(`${folder} is not a folder.`, 'Set DATA_DIR to a folder.')];
  try {
    await access(folder, constants.R_OK | constants.W_OK | constants.X_OK);
  } catch {
    return [
      blocks(`This user may not write to ${folder}.`, 'Change its owner, or set DATA_DIR to another folder.'),
    ];
  }

  const { bavail, bsize } = await statfs(folder);
  const freeMib = Math.floor((bavail * bsize) / MEBIBYTE);
  if (freeMib >= ENOUGH_MIB)
    return [fine(`${dataDir} can be ${folder === dataDir ? 'written' : 'created'}.`)];
  return [
    (freeMib === 0 ? blocks : note)(
      `The disk of ${dataDir} has ${freeMib} MiB free, and the caches alone may take ${ENOUGH_MIB}.`,
      'Make room, or move DATA_DIR to a larger disk.',
    ),
  ];
}
