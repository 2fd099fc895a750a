import { createHash } from 'node:crypto';
import type { SupabaseClient } from '@supabase/supabase-js';
import { type FeedSource, isOnThisSite } from '../../../lib/news-feeds.ts';
import { fetchFeed } from './feeds/fetch-feed.ts';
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

/** A key may be anywhere in an address but its host, so the database gets only digests. */
const digest = (text: string) => createHash('sha256').update(text).digest('hex');

/**
 * The category is part of a feed's name, so that a feed which is moved to the other one is read afresh. The password is
 * not, since a weak one can be guessed from a digest.
 */
function nameOf({ category, url }: FeedSource): string {
  return digest(
    `${category}=${isOnThisSite(url) ? url : Object.assign(new URL(url), { password: '' }).href}`,
  );
}

/** Whose an item is. It stays the same when the login or the query changes. */
function publisherOf({ url }: FeedSource): string {
  if (isOnThisSite(url)) return url;
  const { hostname, pathname } = new URL(url);
  return digest(hostname + pathname);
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
  for (const [index, { feed, result, validators }] of readings.entries()) {
    if (validators) harvest.validators.set(nameOf(feed), validators);
    if (result.status === 'failed') {
      const { hostname } = new URL(feed.url, siteUrl);
      options.warn('A feed could not be read', { entry: index + 1, host: hostname, cause: result.error });
      failedHosts.add(hostname);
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
