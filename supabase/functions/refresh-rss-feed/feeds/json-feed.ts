import { z } from 'zod';
import { FeedError, notAFeed } from './feed-error.ts';
import { bothEnds, MAX_FIELD_LENGTH } from './limits.ts';
import { itemLink } from './links.ts';
import type { Entry, Feed } from './read-feed.ts';

const text = z
  .union([z.string(), z.number()])
  .transform((value) => String(value).slice(0, MAX_FIELD_LENGTH).trim())
  .catch('');

const itemSchema = z.object({
  url: text,
  external_url: text,
  title: text,
  summary: text,
  content_html: text,
  content_text: text,
  date_published: text,
  date_modified: text,
});

const feedSchema = z.object({ version: text, title: text, items: z.custom<unknown[]>(Array.isArray) });

function parseJson(json: string): unknown {
  try {
    // Hand-made templates leave line breaks inside strings, which JSON forbids.
    return JSON.parse(json.replace(/\p{Cc}+/gu, ' '));
  } catch {
    throw new FeedError('The answer is not valid JSON.');
  }
}

const toEntry = (item: z.infer<typeof itemSchema>, feedUrl: string): Entry => ({
  link: itemLink(item.url, feedUrl) ?? itemLink(item.external_url, feedUrl),
  dates: [item.date_published, item.date_modified],
  title: { value: item.title, format: 'text' },
  bodies: [
    { value: item.summary, format: 'html' },
    { value: item.content_text, format: 'text' },
    { value: item.content_html, format: 'html' },
  ],
});

export function parseJsonFeed(json: string, feedUrl: string): Feed {
  const { data } = feedSchema.safeParse(parseJson(json));
  if (!data || !(data.version.includes('jsonfeed.org') || data.title)) throw notAFeed();
  const items = bothEnds(data.items).flatMap((item) => itemSchema.safeParse(item).data ?? []);
  return {
    title: { value: data.title, format: 'text' },
    entries: items.map((item) => toEntry(item, feedUrl)),
  };
}
