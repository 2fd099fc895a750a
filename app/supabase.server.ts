import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import { getSettings } from './settings.server';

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

let anonymous: SupabaseClient | undefined;

/** The client with the publishable key. Our server gives embedded Supabase an address before it loads the app. */
export function anonymousSupabase(): SupabaseClient {
  const { url, publishableKey } = getSettings().supabase;
  if (!url || !publishableKey)
    throw new Error('This server has no embedded Supabase: set SUPABASE_URL, or run "npm start" instead.');
  return (anonymous ??= createSupabaseClient(url, publishableKey));
}

let secret: SupabaseClient | undefined;

/** The client that passes row-level security. Only the leads need it. */
export function secretSupabase(): SupabaseClient {
  const { url, secretKey } = getSettings().supabase;
  if (!url || !secretKey)
    throw new Error('This server has no embedded Supabase: set SUPABASE_URL and SUPABASE_SECRET_KEY.');
  return (secret ??= createSupabaseClient(url, secretKey));
}
