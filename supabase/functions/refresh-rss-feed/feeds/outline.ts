import { FeedError, notAFeed } from './feed-error.ts';
import { bothEnds, MAX_FIELDS_PER_ENTRY } from './limits.ts';
import { findTags, localName, pairTags, type Tag } from './tags.ts';

export type Field = { tag: Tag; content: string };
export type Section = { tag: Tag; fields: Field[] };
/** `head` is RSS's channel, or the root where there is none. */
type Outline = { root: Tag; head: Section; entries: Section[] };

const ROOTS = new Set(['rss', 'feed', 'rdf']);
const FIELDS = new Set(
  'title link guid description summary content encoded pubdate date published issued created updated modified'.split(
    ' ',
  ),
);
/** These describe a picture or a recording, under the same names as the article's own fields. */
const ATTACHMENT = /^(media|itunes|googleplay):/;

/** The wanted children among `tags`, which lie inside one element. */
function fieldsAmong(tags: Tag[], xml: string): Field[] {
  const pairs = pairTags(tags);
  const fields: Field[] = [];
  let position = 0;
  for (const [index, tag] of tags.entries()) {
    if (tag.start < position || tag.kind === 'close') continue;
    const closer = pairs.get(tag) ?? mentionedAgain(tag, tags[index + 1], pairs);
    position = closer?.end ?? tag.end;
    if (!FIELDS.has(localName(tag)) || ATTACHMENT.test(tag.name)) continue;
    // A field that is never closed ends at the next tag.
    const end = tag.kind === 'empty' ? tag.end : (closer ?? tags[index + 1] ?? tag).start;
    if (fields.push({ tag, content: xml.slice(tag.end, end) }) === MAX_FIELDS_PER_ENTRY) break;
  }
  return fields;
}

/** In `<title>The <title> tag</title>` the closing tag belongs to the first. */
const mentionedAgain = (tag: Tag, next: Tag | undefined, pairs: Map<Tag, Tag>) =>
  tag.kind === 'open' && !tag.attributes && next?.name === tag.name ? pairs.get(next) : undefined;

/** Whatever comes before the root, such as a DTD or a server's warnings, is passed over. */
function findRoot(tags: Tag[]): Tag {
  const root = tags.find((tag) => tag.kind !== 'close' && (ROOTS.has(localName(tag)) || tag.name === 'html'));
  if (!root) throw notAFeed();
  if (root.name === 'html') throw new FeedError('The answer is a web page, not a feed.');
  return root;
}

/** Finds a feed's entries in XML that need not be well formed. Of one that is cut off, the whole entries count. */
export function outlineOf(xml: string): Outline {
  const all = findTags(xml);
  const root = findRoot(all);
  const tags = all.slice(all.indexOf(root) + 1);
  const entryName = localName(root) === 'feed' ? 'entry' : 'item';
  const first = tags.find((tag) => localName(tag) === entryName);
  const channel = tags.find((tag) => localName(tag) === 'channel');

  const outside: Tag[] = [];
  const entries: { tag: Tag; inside: Tag[] }[] = [];
  let open: (typeof entries)[number] | undefined;
  for (const tag of tags) {
    const isBoundary = tag.name === first?.name;
    const isEnd = tag.kind === 'close' && (tag.name === root.name || tag.name === channel?.name);
    if (isBoundary || isEnd) {
      open?.inside.push({ ...tag, kind: 'close' });
      if (open) entries.push(open);
      open = tag.kind === 'open' ? { tag, inside: [] } : undefined;
    } else if (open) open.inside.push(tag);
    else if (tag !== channel) outside.push(tag);
  }
  const isWhole = root.kind === 'empty' || tags.some((tag) => tag.kind === 'close' && tag.name === root.name);
  if (!isWhole && entries.length === 0)
    throw new FeedError('The feed is cut off before its first item ends.');

  return {
    root,
    head: { tag: channel ?? root, fields: fieldsAmong(outside, xml) },
    entries: bothEnds(entries).map(({ tag, inside }) => ({ tag, fields: fieldsAmong(inside, xml) })),
  };
}
