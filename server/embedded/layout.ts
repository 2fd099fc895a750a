import { join } from 'node:path';

/** Where the embedded stores keep their files, below DATA_DIR. */
export const LAKE_DIRECTORY = 'content-lake';
export const SUPABASE_DIRECTORY = 'supabase';
export const TOKENS_FILE = 'tokens.json';
export const LAKE_ADDRESS_FILE = 'lake-address.json';

export const lakeFiles = (directory: string) => ({
  lock: join(directory, 'lake.lock'),
  database: join(directory, 'lake.sqlite'),
  assets: join(directory, 'assets'),
  editors: join(directory, 'editors.json'),
});

export const supabaseFiles = (directory: string) => ({
  lock: join(directory, 'supabase.lock'),
  database: join(directory, 'database'),
  schema: join(directory, 'schema.json'),
  keys: join(directory, 'keys.json'),
  address: join(directory, 'address.json'),
});

export const storesIn = (dataDir: string) => ({
  lake: lakeFiles(join(dataDir, LAKE_DIRECTORY)),
  supabase: supabaseFiles(join(dataDir, SUPABASE_DIRECTORY)),
});
