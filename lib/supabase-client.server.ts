import { createClient, type SupabaseClient } from '@supabase/supabase-js';

/** PostgREST's error code while it has not yet read the database's schema. */
export const NOT_READY = 'PGRST002';

export function createSupabaseClient(
  url: string,
  key: string,
  fetch?: typeof globalThis.fetch,
): SupabaseClient {
  return createClient(url, key, {
    auth: { persistSession: false, autoRefreshToken: false },
    // On Node 20 the client refuses to start without a WebSocket class. Nothing here uses Realtime, so any will do.
    realtime: { transport: globalThis.WebSocket ?? Object },
    global: { fetch },
  });
}
