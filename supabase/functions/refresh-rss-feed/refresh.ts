import type { SupabaseClient } from '@supabase/supabase-js';
import { fetchFeed } from './feeds/fetch-feed.ts';
import { type FeedSource, isOnThisSite } from './settings.ts';
import { claimTurn, finishTurn, type Harvest, readValidators, type Turn } from './store.ts';

export type RefreshOptions = {
  /** With the secret key. */
  database: SupabaseClient;
  feeds: FeedSource[];
  cooldownSeconds: number;
  siteUrl: string;
  /** Where this site's own feeds are read, when there is a shorter way than its public address. */
  ownOrigin?: string;
  warn(message: string, details: object): void;
};

export type Outcome =
  | Exclude<Turn, { state: 'claimed' }>
  | { state: 'fetched'; succeeded: boolean; newItems: number; failedHosts: string[] };

/** The category is part of a feed's name, so that a feed which is moved to the other one is read afresh. */
const nameOf = ({ category, url }: FeedSource) => `${category}=${url}`;

/** A feed's address without what may hold a key, so that it can be logged, and stays the same when the key changes. */
function publisherOf({ url }: FeedSource): string {
  if (isOnThisSite(url)) return url;
  const { hostname, pathname } = new URL(url);
  return hostname + pathname;
}

export async function refresh(options: RefreshOptions): Promise<Outcome> {
  const { database, feeds, siteUrl, ownOrigin = siteUrl } = options;
  const turn = await claimTurn(database, options.cooldownSeconds);
  if (turn.state !== 'claimed') return turn;

  const known = await readValidators(database);
  const readings = await Promise.all(
    feeds.map(async (feed) => {
      const validators = known.get(nameOf(feed));
      const result = await fetchFeed(new URL(feed.url, ownOrigin).href, { siteUrl, validators });
      return { feed, result, validators: result.status === 'read' ? result.validators : validators };
    }),
  );

  const harvest: Harvest = { items: [], validators: new Map(), wholeFeeds: [], succeeded: false };
  const links = new Set<string>();
  const failedHosts = new Set<string>();
  for (const { feed, result, validators } of readings) {
    if (validators) harvest.validators.set(nameOf(feed), validators);
    if (result.status === 'failed') {
      options.warn('A feed could not be read', { feed: publisherOf(feed), cause: result.error });
      failedHosts.add(new URL(feed.url, siteUrl).hostname);
      continue;
    }
    harvest.succeeded = true;
    if (result.status === 'unchanged') continue;
    // A post that an editor unpublishes or renames must not stay in the news.
    if (isOnThisSite(feed.url)) harvest.wholeFeeds.push(feed.url);
    for (const item of result.items.filter(({ link }) => !links.has(link))) {
      links.add(item.link);
      harvest.items.push({
        ...item,
        feed: publisherOf(feed),
        category: feed.category,
        source: result.source,
      });
    }
  }

  const newItems = await finishTurn(database, harvest);
  return { state: 'fetched', succeeded: harvest.succeeded, newItems, failedHosts: [...failedHosts] };
}
