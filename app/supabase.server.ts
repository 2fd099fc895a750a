import { createClient, type SupabaseClient } from '@supabase/supabase-js';
import WebSocket from 'ws';
import { getSettings } from './settings.server';

export function createSupabaseClient(
  url: string,
  key: string,
  fetch?: typeof globalThis.fetch,
): SupabaseClient {
  return createClient(url, key, {
    auth: { persistSession: false, autoRefreshToken: false },
    // Realtime is not used, but the client refuses to start on Node 20 without a transport for it.
    realtime: { transport: WebSocket },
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
