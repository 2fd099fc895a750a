import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { dumpShape } from '../../server/embedded/supabase/dump';
import { DUMP_FILE } from './manifest';

/** A sentence for each table that the backup unpacked in `directory` could not read whole. */
export async function damagedTablesIn(directory: string): Promise<string[]> {
  const file = join(directory, DUMP_FILE);
  if (!existsSync(file)) return [];
  const { damaged } = dumpShape.parse(JSON.parse(await readFile(file, 'utf8')));
  return damaged.map(
    ({ name, cause }) => `The table ${name} was damaged (${cause}). The backup holds only its readable rows.`,
  );
}
