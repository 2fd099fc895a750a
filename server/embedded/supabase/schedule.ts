import { log } from '../../../lib/log.server';
import { createSupabaseClient } from '../../../lib/supabase-client.server';
import type { EmbeddedSupabase } from '.';

/** What pg_cron does on hosted Supabase. The first refresh is one interval away. Gives a function that stops it. */
export function scheduleRefresh({ url, publishableKey }: EmbeddedSupabase, minutes: number): () => void {
  if (minutes === 0) return () => undefined;
  const { functions } = createSupabaseClient(url, publishableKey);
  const timer = setInterval(async () => {
    const { error } = await functions.invoke('refresh-rss-feed');
    if (error) log.warn({ err: error }, 'The scheduled news refresh failed');
  }, minutes * 60_000);
  return () => clearInterval(timer);
}
