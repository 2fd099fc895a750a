import { setTimeout as delay } from 'node:timers/promises';
import type { SupabaseClient } from '@supabase/supabase-js';
import { storesIn } from '../../lib/data-layout.server';
import { faultOf } from '../../lib/database-faults';
import type { Settings } from '../../lib/settings.server';
import { createSupabaseClient, NOT_READY } from '../../lib/supabase-client.server';
import { reachEmbeddedSupabase } from '../../server/embedded/supabase/reach';
import { withEmbeddedStore } from './embedded-store';
import { Obstacle } from './finding';

export const REQUEST_DEADLINE_MS = 10_000;
const OPENING_DEADLINE_MS = 60_000;
const OPENING_PAUSE_MS = 500;

const NO_PRIVILEGE = '42501';
/** PostgREST's code, and Postgres's own, which older versions pass on. */
const NO_TABLE = ['PGRST205', '42P01'];

type Connection = { url: string; publishableKey: string; secretKey?: string };

export type Supabase = {
  url: string;
  publishableKey: string;
  name: string;
  settings: Settings;
  anonymous: SupabaseClient;
  secret?: SupabaseClient;
};

type Sight = 'rows' | 'empty' | 'forbidden' | 'missing' | 'key rejected';

/** What a key gets from a table. No value of any row is kept. */
export async function lookAt(client: SupabaseClient, table: string, column?: string): Promise<Sight> {
  const opening = AbortSignal.timeout(OPENING_DEADLINE_MS);
  const ask = () =>
    client
      .from(table)
      .select(column ?? '*')
      .limit(column ? 1 : 0)
      .retry(false)
      .abortSignal(AbortSignal.timeout(REQUEST_DEADLINE_MS));
  let reply = await ask();
  while (reply.error?.code === NOT_READY && !opening.aborted) reply = await delay(OPENING_PAUSE_MS).then(ask);

  const { data, error, status } = reply;
  // The client makes an empty list out of some 404s.
  if (status === 200 && Array.isArray(data)) return data.length > 0 ? 'rows' : 'empty';
  if (error?.code === NO_PRIVILEGE) return 'forbidden';
  if (NO_TABLE.includes(error?.code ?? '')) return 'missing';
  if (status === 401 || status === 403) return 'key rejected';
  const fault = faultOf(error?.code);
  if (fault) throw new Obstacle(`It does not work: ${fault.cause}.`, `If it is embedded: ${fault.advice}`);
  throw new Obstacle(
    status === 0
      ? `It cannot be reached, or did not answer within ${REQUEST_DEADLINE_MS / 1000} seconds.`
      : `It did not answer as a working Supabase does (status ${status}).`,
    "If it is hosted, check SUPABASE_URL, the network, and that the project is not paused. If it is embedded, restart the site and read the site's log.",
  );
}

export function withSupabase<Result>(
  settings: Settings,
  use: (supabase: Supabase) => Promise<Result>,
): Promise<Result> {
  async function connect(name: string, { url, publishableKey, secretKey }: Connection) {
    const anonymous = createSupabaseClient(url, publishableKey);
    const sight = await lookAt(anonymous, 'news_items');
    if (sight === 'key rejected' || sight === 'forbidden') {
      throw new Obstacle(
        'The publishable key may not read the news.',
        "Set SUPABASE_PUBLISHABLE_KEY to the project's current one, and keep the grants that the migrations make.",
      );
    }
    const secret = secretKey ? createSupabaseClient(url, secretKey) : undefined;
    return use({ name, settings, url, publishableKey, anonymous, secret });
  }

  const { url, publishableKey, secretKey } = settings.supabase;
  if (url && publishableKey) return connect(`The project at ${url}`, { url, publishableKey, secretKey });
  return withEmbeddedStore(
    settings,
    storesIn(settings.dataDir).supabase,
    reachEmbeddedSupabase,
    (connection) => connect('The embedded database', connection),
  );
}
