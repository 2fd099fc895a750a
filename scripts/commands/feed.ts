import type { Settings } from '../../lib/settings.server';
import { fetchFeed } from '../../supabase/functions/refresh-rss-feed/feeds/fetch-feed';
import { isHttp, parseUrl, withoutCredentials } from '../../supabase/functions/refresh-rss-feed/feeds/links';

/** From the start of a URL, or of its host, to the last `@`. */
const CREDENTIALS = /^(\s*(?:[a-z]+:)?[/\\]+)?.*@/is;

/**
 * The URL as it was typed, unless it holds a login: reports end up in logs and tickets. A mistyped one cannot
 * be taken apart, and may be mistyped because of a `#` or `/` in its password, so it loses all that could be one.
 */
function withoutLogin(url: string, siteUrl: string): string {
  const parsed = parseUrl(url, url.startsWith('/') ? siteUrl : undefined);
  if (!parsed || !isHttp(parsed)) return url.replace(CREDENTIALS, '$1');
  return parsed.username || parsed.password ? withoutCredentials(parsed).href : url;
}

/** Reads each feed as a refresh would and prints the outcome as JSON. Nothing is stored. */
export async function tryFeeds({ siteUrl }: Settings, urls: string[]): Promise<void> {
  const reports = await Promise.all(
    urls.map(async (url) => {
      const result = await fetchFeed(url, { siteUrl });
      return {
        url: withoutLogin(url, siteUrl),
        items: result.status === 'read' ? result.items : [],
        error: result.status === 'failed' ? result.error : null,
      };
    }),
  );
  console.log(JSON.stringify(reports, null, 2));
  if (reports.some(({ error }) => error)) process.exitCode = 1;
}
