import { Buffer, isUtf8 } from 'node:buffer';
import { decodeBuffer } from 'encoding-sniffer';
import { parseDate } from './dates.ts';
import { FeedError } from './feed-error.ts';
import { parseJsonFeed } from './json-feed.ts';
import { MAX_ITEMS, MAX_SOURCE_LENGTH, MAX_SUMMARY_LENGTH, MAX_TITLE_LENGTH } from './limits.ts';
import { plainText, type Prose, shorten, summaryText } from './plain-text.ts';
import { parseXmlFeed } from './xml-feed.ts';

/** What any format says about an item. Each list holds candidates, the best first. */
export type Entry = { link: string | null; dates: string[]; title: Prose; bodies: Prose[] };
export type Feed = { title: Prose; entries: Entry[] };

/** `published_at` is null when the date is missing, unreadable or in the future. */
export type FeedItem = { link: string; title: string; summary: string; published_at: string | null };

type Candidate = { link: string; instant: number | null; entry: Entry };

/** Entries with no text are dropped after the costly clean-up, so a few spare ones go into it. */
const MAX_CANDIDATES = MAX_ITEMS + 10;

/** The first usable result, without working out the later ones. */
function firstOf<Input, Output>(inputs: Input[], read: (input: Input) => Output): Output | null {
  for (const input of inputs) {
    const output = input && read(input);
    if (output) return output;
  }
  return null;
}

function newestFirst(entries: Entry[]): Candidate[] {
  const now = Date.now();
  const byLink = new Map<string, Candidate>();
  for (const entry of entries) {
    const { link } = entry;
    const hasText = [entry.title, ...entry.bodies].some(({ value }) => value);
    if (!link || !hasText || byLink.has(link)) continue;
    const instant = firstOf(entry.dates, parseDate);
    byLink.set(link, { link, entry, instant: instant !== null && instant <= now ? instant : null });
  }
  return [...byLink.values()].sort((a, b) => (b.instant ?? now) - (a.instant ?? now));
}

function toItem({ link, instant, entry }: Candidate): FeedItem {
  const title = plainText(entry.title);
  const summary = firstOf(entry.bodies, (body) => summaryText(body, title)) ?? '';
  return {
    link,
    title: shorten(title || summary, MAX_TITLE_LENGTH),
    summary: shorten(summary, MAX_SUMMARY_LENGTH),
    published_at: instant === null ? null : new Date(instant).toISOString(),
  };
}

/** Turns what was served at `url` into items. Throws a `FeedError` when it is no feed. */
export function readFeed({
  bytes,
  contentType,
  url,
}: {
  bytes: Uint8Array;
  contentType: string;
  url: string;
}) {
  const document = decodeBuffer(Buffer.from(bytes), {
    // Labels are often wrong, and older encodings hardly ever form valid UTF-8 by chance.
    userEncoding: isUtf8(bytes) ? 'utf-8' : undefined,
    transportLayerEncodingLabel: /charset\s*=\s*["']?([\w:.-]+)/i.exec(contentType)?.[1],
    defaultEncoding: 'windows-1252',
  }).trim();
  if (!document) throw new FeedError('The answer is empty.');

  // The format is told from the document, since content types are often wrong.
  const { title, entries } = (document.startsWith('{') ? parseJsonFeed : parseXmlFeed)(document, url);
  const items = newestFirst(entries).slice(0, MAX_CANDIDATES).map(toItem);
  return {
    source: shorten(plainText(title) || new URL(url).hostname, MAX_SOURCE_LENGTH),
    items: items.filter((item) => item.title).slice(0, MAX_ITEMS),
  };
}
