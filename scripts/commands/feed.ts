import type { Settings } from '../../app/settings.server';
import { fetchFeed } from '../../supabase/functions/refresh-rss-feed/feeds/fetch-feed';

/** Reads each feed as a refresh would and prints the outcome as JSON. Nothing is stored. */
export async function tryFeeds({ siteUrl }: Settings, urls: string[]): Promise<void> {
  const reports = await Promise.all(
    urls.map(async (url) => {
      const result = await fetchFeed(url, { siteUrl });
      return {
        url,
        items: result.status === 'read' ? result.items : [],
        error: result.status === 'failed' ? result.error : null,
      };
    }),
  );
  console.log(JSON.stringify(reports, null, 2));
  if (reports.some(({ error }) => error)) process.exitCode = 1;
}
