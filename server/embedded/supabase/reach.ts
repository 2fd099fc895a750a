import { z } from 'zod';
import type { Settings } from '../../../app/settings.server';
import { readRecord } from '../../data-directory';
import { supabaseFiles } from '../layout';
import { type EmbeddedSupabase, openEmbeddedSupabase, supabaseDirectory, SupabaseInUseError } from '.';
import { ensureKeys } from './keys';

const addressRecord = z.object({ url: z.url() });

/** For a command: the database itself, or that of the site which holds it. The lock tells which, as an address can be stale. */
export async function reachEmbeddedSupabase(settings: Settings): Promise<EmbeddedSupabase> {
  try {
    // A command reports a failure in its own words, and its standard output may be a file.
    return await openEmbeddedSupabase(settings, undefined, () => undefined);
  } catch (error) {
    if (!(error instanceof SupabaseInUseError)) throw error;
    const directory = supabaseDirectory(settings);
    const address = await readRecord(supabaseFiles(directory).address, addressRecord);
    if (!address) throw error;
    const { publishableKey, secretKey } = await ensureKeys(directory);
    return { ...address, publishableKey, secretKey, close: () => Promise.resolve() };
  }
}
