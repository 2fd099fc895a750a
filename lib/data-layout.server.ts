import { join } from 'node:path';

/** Where the embedded stores keep their files, below DATA_DIR. */
export const LAKE_DIRECTORY = 'content-lake';
export const SUPABASE_DIRECTORY = 'supabase';
export const TOKENS_FILE = 'tokens.json';
export const LAKE_URL_FILE = 'lake-address.json';

/** Copies that the app keeps there, and makes again if they are removed. */
export const MEDIA_CACHE_DIRECTORY = 'media-cache';
export const LAST_GOOD_DIRECTORY = 'last-good';
export const FALLBACK_IMAGES_DIRECTORY = 'last-good-images';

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
  url: join(directory, 'address.json'),
});

export const storesIn = (dataDir: string) => ({
  lake: lakeFiles(join(dataDir, LAKE_DIRECTORY)),
  supabase: supabaseFiles(join(dataDir, SUPABASE_DIRECTORY)),
});
