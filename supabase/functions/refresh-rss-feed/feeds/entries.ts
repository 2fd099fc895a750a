import { parseFeed, parseJsonFeed, type AtomFeed, type JsonFeed, type RssFeed } from 'feedsmith';
import type { Prose } from './plain-text.ts';
import { tidyJson } from './tidy-json.ts';
import { tidyXml } from './tidy-xml.ts';

/** What any format says about an item. Each list holds candidates, the best first. */
export type Entry = {
  links: (string | undefined)[];
  dates: (string | undefined)[];
  title: Prose;
  bodies: Prose[];
};

type RssItem = RssFeed.Item<string> & { rdf?: { about?: string } };

const html = (value?: string): Prose => ({ value, format: 'html' });
const text = (value?: string): Prose => ({ value, format: 'text' });
const rssTitle = (value?: string): Prose => ({ value, format: 'unknown' });

function atomTitle(title?: AtomFeed.Text): Prose {
  return title?.type?.includes('html') ? html(title.value) : text(title?.value);
}

/** Publishers put HTML in a body without saying so; only a declared type is believed. */
function atomBody(body?: AtomFeed.Content): Prose {
  if (!body?.type || body.type.includes('html')) return html(body?.value);
  return text(body.type.startsWith('text') ? body.value : undefined);
}

function articleLinks(links: AtomFeed.Link<string>[] = []) {
  const alternates = links.filter(({ rel = 'alternate' }) => /(^|\/)alternate$/i.test(rel));
  const pages = alternates.filter(({ type = 'html' }) => type.includes('html'));
  return [...pages, ...alternates].map(({ href }) => href);
}

/** Many feeds leave `isPermaLink` out of a guid that is only a number, which must not pass for a relative link. */
function permalink({ value = '', isPermaLink }: RssItem['guid'] = {}) {
  const isAddress = /^https?:\/\//i.test(value) || (isPermaLink && value.startsWith('/'));
  return isAddress && isPermaLink !== false ? value : undefined;
}

const fromRss = ({ atom, dc, dcterms, ...item }: RssItem): Entry => ({
  links: [
    item.link,
    ...articleLinks(atom?.links),
    permalink(item.guid),
    permalink({ value: item.rdf?.about }),
  ],
  dates: [
    item.pubDate,
    dc?.dates?.[0],
    atom?.published,
    dcterms?.issued?.[0],
    dcterms?.created?.[0],
    atom?.updated,
    dcterms?.modified?.[0],
  ],
  title: rssTitle(item.title ?? dc?.titles?.[0] ?? atom?.title?.value),
  bodies: [
    html(item.description ?? dc?.descriptions?.[0]),
    atomBody(atom?.summary),
    html(item.content?.encoded),
  ],
});

const fromAtom = (entry: AtomFeed.Entry<string>): Entry => ({
  links: articleLinks(entry.links),
  dates: [entry.published, entry.updated, entry.dc?.dates?.[0]],
  title: atomTitle(entry.title),
  bodies: [atomBody(entry.summary), atomBody(entry.content)],
});

const fromJson = (item: JsonFeed.Item<string>): Entry => ({
  links: [item.url, item.external_url],
  dates: [item.date_published, item.date_modified],
  title: text(item.title),
  bodies: [html(item.summary), text(item.content_text), html(item.content_html)],
});

/** The format is told from the document, since content types are often wrong. */
export function parseEntries(document: string, feedUrl: string): { title: Prose; entries: Entry[] } {
  const { format, feed } = document.startsWith('{')
    ? { format: 'json' as const, feed: parseJsonFeed(tidyJson(document)) }
    : parseFeed(tidyXml(document, feedUrl));
  switch (format) {
    case 'json':
      return { title: text(feed.title), entries: (feed.items ?? []).map(fromJson) };
    case 'atom':
      return { title: atomTitle(feed.title), entries: (feed.entries ?? []).map(fromAtom) };
    default:
      return { title: rssTitle(feed.title), entries: (feed.items ?? []).map(fromRss) };
  }
}
