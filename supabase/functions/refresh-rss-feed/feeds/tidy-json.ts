import { z } from 'zod';
import { FeedError, notAFeed } from './feed-error.ts';
import { bothEnds, MAX_FIELD_LENGTH } from './limits.ts';

const text = z
  .union([z.string(), z.number()])
  .transform((value) => String(value).slice(0, MAX_FIELD_LENGTH))
  .optional()
  .catch(undefined);

const item = z
  .object({
    url: text,
    external_url: text,
    title: text,
    summary: text,
    content_html: text,
    content_text: text,
    date_published: text,
    date_modified: text,
  })
  .catch({});

const feed = z.object({
  version: text,
  title: text,
  items: z
    .custom<unknown[]>(Array.isArray)
    .transform((items) => bothEnds(items).map((entry) => item.parse(entry))),
});

function parseJson(json: string): unknown {
  try {
    // Hand-made templates leave line breaks inside strings, which JSON forbids.
    return JSON.parse(json.replace(/\p{Cc}+/gu, ' '));
  } catch {
    throw new FeedError('The answer is not valid JSON.');
  }
}

/** Only the text fields that are used: given `{ "length": 1e9 }`, feedsmith would build a list that long. */
export function tidyJson(json: string): object {
  const { data } = feed.safeParse(parseJson(json));
  if (!data || !(data.version?.includes('jsonfeed.org') || data.title)) throw notAFeed();
  // feedsmith takes a feed with nothing in it for an error.
  return { ...data, version: 'https://jsonfeed.org/version/1.1', expired: false };
}
