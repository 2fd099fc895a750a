import { type FeedSource, isOnThisSite } from '../../../lib/news-feeds';
import type { Settings } from '../../../lib/settings.server';
import { localOrigin } from '../../../server/origins';
import { fetchFeed } from '../../../supabase/functions/refresh-rss-feed/feeds/fetch-feed';
import { count } from '../../phrases';
import { blocks, fine, note, type Verdict } from '../finding';
import { healthOfSite } from '../health';

async function read(settings: Settings, { url, category }: FeedSource, index: number) {
  const parsed = new URL(url, localOrigin(settings));
  // A key may be anywhere in an address but its host, so the place in the list tells feeds apart.
  const name = `Feed ${index + 1} (${category}, ${isOnThisSite(url) ? 'this site' : parsed.host})`;
  const isOutOfReach = isOnThisSite(url) && (await healthOfSite(settings)) === 'stopped';
  const result = isOutOfReach ? undefined : await fetchFeed(parsed.href, { siteUrl: settings.siteUrl });
  return { name, category, result };
}

export async function checkFeeds(settings: Settings): Promise<Verdict[]> {
  const readings = await Promise.all(settings.news.feeds.map((feed, index) => read(settings, feed, index)));

  return readings.map(({ name, category, result }) => {
    if (!result)
      return note(
        `${name} was not read, because the site is not running.`,
        'Start the site, and run this again.',
      );
    if (result.status === 'failed') {
      // One publisher may be down for an hour. With all of a category down, its tab on the news page stays empty.
      const areAllDown = readings.every(
        (other) => other.category !== category || other.result?.status === 'failed',
      );
      return (areAllDown ? blocks : note)(
        `${name} failed. ${result.error}`,
        'Check the network, and correct or remove that entry of NEWS_FEEDS.',
      );
    }
    return result.status === 'read' && result.items.length > 0
      ? fine(`${name} has ${count(result.items.length, 'item')}.`)
      : note(`${name} has no items.`, 'Check that entry of NEWS_FEEDS.');
  });
}
