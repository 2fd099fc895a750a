import { LRUCache } from 'lru-cache';
import { content } from '~/content/content.server';
import { settingsQuery } from '~/content/settings-query';
import { getSettings } from '~/settings.server';
import { anonymousSupabase } from '~/supabase.server';

const SUPABASE_DEADLINE_MS = 2_000;
const FRESH_FOR_MS = 10_000;

/** A balancer may ask every second, and each request to a hosted service counts against its plan. A rejection is not kept. */
function throttled<State extends string>(ask: () => Promise<State>): () => Promise<State> {
  const last = new LRUCache<'state', State>({ max: 1, ttl: FRESH_FOR_MS, fetchMethod: ask });
  return () => last.forceFetch('state');
}

const askContent = async () => ((await content.load(settingsQuery)) ? 'ready' : 'empty');
const askContentThrottled = throttled(askContent);

async function contentHealth() {
  const before = content.status();
  // The answer comes from the query cache while the stream is live, and from the disk during an outage.
  const ask = before.isLive || before.outage ? askContent : askContentThrottled;
  const state = await ask().catch(() => 'unreachable');
  const { isLive, outage } = content.status();
  if (outage) return { state: state === 'unreachable' ? state : 'last-good', live: false, ...outage };
  return { state, live: isLive };
}

const askSupabase = throttled(async () => {
  const { error } = await anonymousSupabase()
    .from('news_items')
    .select('id')
    .limit(1)
    .retry(false)
    .abortSignal(AbortSignal.timeout(SUPABASE_DEADLINE_MS));
  return error ? 'unreachable' : 'ready';
});

const EMBEDDED_STATES = {
  idle: 'idle',
  opening: 'idle',
  open: 'ready',
  failed: 'unreachable',
  closed: 'unreachable',
};

async function supabaseHealth() {
  const embedded = getSettings().supabaseState?.();
  return { state: embedded ? EMBEDDED_STATES[embedded] : await askSupabase().catch(() => 'unreachable') };
}

export async function checkHealth(warmingUp: boolean) {
  const [dataset, supabase] = await Promise.all([contentHealth(), supabaseHealth()]);
  const services = { content: dataset, supabase };
  if (dataset.state === 'unreachable') return { canServe: false, status: 'unavailable', services };
  if (dataset.state === 'last-good') return { canServe: true, status: 'degraded', services };
  if (warmingUp) return { canServe: false, status: 'starting', services };
  return { canServe: true, status: supabase.state === 'unreachable' ? 'degraded' : 'ok', services };
}
