import { z } from 'zod';
import { supabaseFiles } from '../../../lib/data-layout.server';
import type { Settings } from '../../../lib/settings.server';
import { readRecord } from '../../data-directory';
import { type EmbeddedSupabase, openEmbeddedSupabase, supabaseDirectory, SupabaseInUseError } from '.';
import { ensureKeys } from './keys';

const urlRecord = z.object({ url: z.url() });

/** For a command: the database itself, or that of the site which holds it. The lock tells which, as a stored URL can be stale. */
export async function reachEmbeddedSupabase(settings: Settings): Promise<EmbeddedSupabase> {
  try {
    // A command reports a failure in its own words, and its standard output may be a file.
    return await openEmbeddedSupabase(settings, undefined, () => undefined);
  } catch (error) {
    if (!(error instanceof SupabaseInUseError)) throw error;
    const directory = supabaseDirectory(settings);
    const running = await readRecord(supabaseFiles(directory).url, urlRecord);
    if (!running) throw error;
    const { publishableKey, secretKey } = await ensureKeys(directory);
    return { ...running, publishableKey, secretKey, close: () => Promise.resolve() };
  }
}
