import { rm } from 'node:fs/promises';
import { parseSettings } from '../../lib/settings.server';
import { createSupabaseClient } from '../../lib/supabase-client.server';
import { openEmbeddedSupabase } from '../../server/embedded/supabase';
import { copySeededData, temporaryDirectory } from './site';

type Options = { feeds?: string; cooldownSeconds?: number };

/** A real embedded Supabase on a loopback port, which a site can take for a hosted one. */
export async function startSupabase({
  feeds = 'company=/conteudo/blog/feed.xml',
  cooldownSeconds = 0,
}: Options = {}) {
  const dataDir = await temporaryDirectory();
  await copySeededData(dataDir);
  const supabase = await openEmbeddedSupabase(
    parseSettings({ DATA_DIR: dataDir, NEWS_FEEDS: feeds, NEWS_COOLDOWN_SECONDS: String(cooldownSeconds) }),
  );
  return {
    ...supabase,
    admin: createSupabaseClient(supabase.url, supabase.secretKey),
    anonymous: createSupabaseClient(supabase.url, supabase.publishableKey),
    async close() {
      await supabase.close();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}
