import { z } from 'zod';

export const DEFAULT_COOLDOWN_SECONDS = 60;
export const MAX_COOLDOWN_SECONDS = 86_400;

const DEFAULT_FEEDS = [
  'cyber=https://www.cisoadvisor.com.br/feed/',
  'cyber=https://minutodaseguranca.blog.br/feed/',
  'cyber=https://securityleaders.com.br/feed/',
  'cyber=https://www.welivesecurity.com/pt/rss/feed/',
  'company=/conteudo/blog/feed.xml',
].join(',');
const MAX_FEEDS = 20;
const MAX_URL_LENGTH = 2000;
const EXPECTED = `1 to ${MAX_FEEDS} entries such as cyber=https://example.com/feed,company=/conteudo/blog/feed.xml`;
/** A comma inside an address, as in `?tags=a,b`, separates nothing. */
const SEPARATOR = /,(?=\s*(?:\w+\s*=|https?:|[/,]|$))/i;

export const isWebUrl = (value: string) => /^https?:\/\/\S+$/i.test(value) && URL.canParse(value);
export const isOnThisSite = (url: string) => /^\/(?![/\\])\S*$/.test(url);

const feedSource = z.object({
  category: z.enum(['cyber', 'company'], EXPECTED),
  url: z
    .string(EXPECTED)
    .max(MAX_URL_LENGTH, EXPECTED)
    .refine((url) => isWebUrl(url) || isOnThisSite(url), EXPECTED),
});

export type FeedSource = z.infer<typeof feedSource>;

function splitFeeds(list: string): unknown {
  const entries = list.split(SEPARATOR).filter((entry) => entry.trim());
  return entries.map((entry) => {
    const [, category, url] = /^(\w+)\s*=\s*(.*)$/.exec(entry.trim()) ?? [];
    return { category: category?.toLowerCase(), url };
  });
}

/** NEWS_FEEDS, as both the site and the hosted function read it. A feed that is listed twice counts once. */
export const feedSources = z
  .string()
  .transform(splitFeeds)
  .pipe(z.array(feedSource).min(1, EXPECTED).max(MAX_FEEDS, EXPECTED))
  .transform((feeds) =>
    feeds.filter(({ url }, index) => feeds.findIndex((feed) => feed.url === url) === index),
  )
  .prefault(DEFAULT_FEEDS);
