import { pathOf } from '~/cms/links';
import { loadContent, PUBLIC } from '~/content/load.server';
import type { FeedQueryResult } from '~/content/types.generated';
import { libraryTypes } from '../../../lib/document-types';
import { site } from '../../../site.config';
import { latestOf } from './dates';
import { FEED_PATH } from './paths';
import { feedQuery } from './queries';
import { element, escapeMarkup, xmlDocument } from './xml';

const NAMESPACES = {
  'xmlns:atom': 'http://www.w3.org/2005/Atom',
  'xmlns:dc': 'http://purl.org/dc/elements/1.1/',
};

const rssDate = (...dates: string[]) => new Date(latestOf(...dates)).toUTCString();

function item(post: FeedQueryResult['posts'][number], siteUrl: string): string {
  const path = pathOf(post);
  if (!path) return '';
  return element('item', [
    element('title', post.title || 'Sem título'),
    element('link', siteUrl + path),
    // The id outlives a change of slug, which would otherwise bring the post back as unread.
    element('guid', `${site.segment}:${post._id}`, { isPermaLink: 'false' }),
    element('pubDate', rssDate(post.publishedAt)),
    // Readers take a description for HTML, so it is escaped once for that and again for XML.
    element('description', post.excerpt && escapeMarkup(post.excerpt)),
    element('category', post.category),
    element('dc:creator', post.author),
  ]);
}

export async function writeFeed(siteUrl: string): Promise<string> {
  const { description, posts } = await loadContent(PUBLIC, feedQuery, {
    blog: libraryTypes.post.listingPath,
  });
  const title = `Blog | ${site.name}`;
  const dates = posts.flatMap(({ _updatedAt, publishedAt }) => [_updatedAt, publishedAt]);
  const channel = element('channel', [
    element('title', title),
    element('link', siteUrl + libraryTypes.post.listingPath),
    element('description', description || title),
    element('language', 'pt-BR'),
    element('lastBuildDate', posts.length > 0 ? rssDate(...dates) : null),
    element('atom:link', [], { href: siteUrl + FEED_PATH, rel: 'self', type: 'application/rss+xml' }),
    ...posts.map((post) => item(post, siteUrl)),
  ]);
  return xmlDocument(element('rss', [channel], { version: '2.0', ...NAMESPACES }));
}
