import type { SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';
import type { FeedItem, Validators } from './feeds/fetch-feed.ts';

export const KEPT_ITEMS = 500;
const KEPT_LINKS = 20_000;
/** Longer than the slowest refresh: a feed's deadline, and two calls to the database. */
const LEASE_SECONDS = 30;
const CALL_DEADLINE_MS = 10_000;

const turn = z.discriminatedUnion('state', [
  z.object({ state: z.literal('claimed') }),
  z.object({ state: z.literal('running') }),
  z.object({ state: z.literal('cooling'), succeeded: z.boolean(), waitSeconds: z.number() }),
]);
const feedRows = z.array(
  z.object({ feed: z.string(), etag: z.string().nullable(), last_modified: z.string().nullable() }),
);

export type Turn = z.infer<typeof turn>;

export type Harvest = {
  items: (FeedItem & { feed: string; category: string; source: string })[];
  validators: Map<string, Validators>;
  /** Feeds whose items are withdrawn once they no longer list them. */
  wholeFeeds: string[];
  succeeded: boolean;
};

const deadline = () => AbortSignal.timeout(CALL_DEADLINE_MS);

export async function claimTurn(database: SupabaseClient, cooldownSeconds: number): Promise<Turn> {
  const { data } = await database
    .rpc('claim_news_refresh', { cooldown_seconds: cooldownSeconds, lease_seconds: LEASE_SECONDS })
    .abortSignal(deadline())
    .throwOnError();
  return turn.parse(data);
}

export async function readValidators(database: SupabaseClient): Promise<Map<string, Validators>> {
  const { data } = await database.from('news_feeds').select().abortSignal(deadline()).throwOnError();
  return new Map(
    feedRows.parse(data).map((row) => [row.feed, { etag: row.etag, lastModified: row.last_modified }]),
  );
}

/** Gives the number of new items. */
export async function finishTurn(database: SupabaseClient, harvest: Harvest): Promise<number> {
  const { data } = await database
    .rpc('finish_news_refresh', {
      items: harvest.items,
      validators: [...harvest.validators].map(([feed, { etag, lastModified }]) => ({
        feed,
        etag,
        last_modified: lastModified,
      })),
      whole_feeds: harvest.wholeFeeds,
      succeeded: harvest.succeeded,
      kept_items: KEPT_ITEMS,
      kept_links: KEPT_LINKS,
    })
    .abortSignal(deadline())
    .throwOnError();
  return z.number().parse(data);
}
