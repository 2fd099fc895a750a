import { fetchContent, receivesLiveEvents, remoteContent } from '~/cms/published.server';
import { settingsQuery } from '~/cms/settings-query';
import { anonymousSupabase } from '~/supabase.server';

const SUPABASE_DEADLINE_MS = 2_000;
const SUPABASE_FRESH_FOR_MS = 10_000;

async function contentHealth() {
  const availability = remoteContent()?.availability;
  const [state] = await Promise.all([
    fetchContent(settingsQuery, { preview: false }).then(
      (settings) => (settings ? 'ready' : 'empty'),
      () => 'unreachable',
    ),
    availability?.check(),
  ]);
  const outage = availability?.outage();
  if (outage) return { state: state === 'unreachable' ? state : 'last-good', live: false, ...outage };
  return { state, live: receivesLiveEvents() };
}

async function askSupabase() {
  const { error } = await anonymousSupabase()
    .from('news_items')
    .select('id')
    .limit(1)
    .retry(false)
    .abortSignal(AbortSignal.timeout(SUPABASE_DEADLINE_MS));
  return error ? 'unreachable' : 'ready';
}

const EMBEDDED_STATES = {
  idle: 'idle',
  opening: 'idle',
  open: 'ready',
  failed: 'unreachable',
  closed: 'unreachable',
};

let lastAsked: { at: number; state: Promise<string> } | undefined;

async function supabaseHealth() {
  const embedded = globalThis.embeddedServices?.supabaseState?.();
  if (embedded) return { state: EMBEDDED_STATES[embedded] };
  if (!lastAsked || performance.now() - lastAsked.at > SUPABASE_FRESH_FOR_MS)
    lastAsked = { at: performance.now(), state: askSupabase().catch(() => 'unreachable') };
  return { state: await lastAsked.state };
}

export async function checkHealth(warmingUp: boolean) {
  const [content, supabase] = await Promise.all([contentHealth(), supabaseHealth()]);
  const services = { content, supabase };
  if (content.state === 'unreachable') return { canServe: false, status: 'unavailable', services };
  if (content.state === 'last-good') return { canServe: true, status: 'degraded', services };
  if (warmingUp) return { canServe: false, status: 'starting', services };
  return { canServe: true, status: supabase.state === 'unreachable' ? 'degraded' : 'ok', services };
}
