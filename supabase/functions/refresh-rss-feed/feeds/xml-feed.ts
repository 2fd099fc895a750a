import { decodeHTMLStrict, escapeText } from 'entities';
import { MAX_FIELD_LENGTH, MAX_LINK_BYTES } from './limits.ts';
import { itemLink, parseUrl } from './links.ts';
import { type Field, outlineOf, type Section } from './outline.ts';
import type { Prose } from './plain-text.ts';
import type { Entry, Feed } from './read-feed.ts';
import { attribute, LITERAL, localName, type Tag } from './tags.ts';

const DATES = ['pubdate', 'published', 'date', 'issued', 'created', 'updated', 'modified'];
const ABSOLUTE = /^https?:\/\//i;

/** Under any prefix, but `<link>` comes before `<atom:link>`, and `<title>` before `<dc:title>`. */
function fieldsNamed({ fields }: Section, name: string): Field[] {
  const named = fields.filter(({ tag }) => localName(tag) === name);
  return [...named.filter(({ tag }) => tag.name === name), ...named.filter(({ tag }) => tag.name !== name)];
}

/** With no comments or CDATA marks. XHTML keeps its entities, to tell its text from its tags. */
function textOf({ tag, content }: Field): string {
  // `split` leaves the text of each CDATA section at an odd place, and nothing there for a comment.
  const pieces = content.slice(0, MAX_FIELD_LENGTH).split(LITERAL);
  const text = pieces.map((piece = '', index) => (index % 2 ? escapeText(piece) : piece)).join('');
  return (attribute(tag, 'type')?.includes('xhtml') ? text : decodeHTMLStrict(text)).trim();
}

/** The first field of that name that is not empty. */
function read(section: Section, name: string): { value: string; tag?: Tag } {
  for (const field of fieldsNamed(section, name)) {
    const value = textOf(field);
    if (value) return { value, tag: field.tag };
  }
  return { value: '' };
}

function atomProse(section: Section, name: string, typeIfUnstated: 'text' | 'html'): Prose {
  const { value, tag } = read(section, name);
  const type = (tag && attribute(tag, 'type')) || typeIfUnstated;
  if (type.includes('html')) return { value, format: 'html' };
  // Content may also be a file, in Base64.
  return { value: name === 'content' && !type.startsWith('text') ? '' : value, format: 'text' };
}

function baseWithin(tag: Tag, outer: string): string {
  const own = attribute(tag, 'xml:base');
  const base = own && parseUrl(own, outer)?.href;
  return base && base.length <= MAX_LINK_BYTES ? base : outer;
}

/** A link to the article, a web page by preference; not one to its comments or an enclosure. */
function articleLink(entry: Section, base: string): string | undefined {
  const alternates = fieldsNamed(entry, 'link').filter(({ tag }) =>
    /(^|\/)alternate$/i.test(attribute(tag, 'rel') || 'alternate'),
  );
  const pages = alternates.filter(({ tag }) => (attribute(tag, 'type') || 'html').includes('html'));
  for (const field of new Set([...pages, ...alternates])) {
    // Atom has the address in an attribute and RSS in the text; publishers mix the two up.
    const link = itemLink(attribute(field.tag, 'href') ?? textOf(field), baseWithin(field.tag, base));
    if (link) return link;
  }
  return undefined;
}

/** Many feeds leave `isPermaLink` out of a guid that is only a number, which must not pass for a relative link. */
function permalink(entry: Section, base: string): string | null {
  const { value, tag } = read(entry, 'guid');
  const stated = tag && attribute(tag, 'ispermalink')?.toLowerCase();
  if (stated !== 'false' && ABSOLUTE.test(value)) return itemLink(value, base);
  if (stated === 'true' && value.startsWith('/')) return itemLink(value, base);
  const about = attribute(entry.tag, 'rdf:about') ?? '';
  return ABSOLUTE.test(about) ? itemLink(about, base) : null;
}

/** Reads RSS 1, RSS 2 and Atom alike, since publishers borrow each one's fields for the others. */
export function parseXmlFeed(xml: string, feedUrl: string): Feed {
  const { root, head, entries } = outlineOf(xml);
  const titleOf = (section: Section): Prose =>
    localName(root) === 'feed'
      ? atomProse(section, 'title', 'text')
      : { value: read(section, 'title').value, format: 'unknown' };
  const rootBase = baseWithin(root, feedUrl);
  const headBase = head.tag === root ? rootBase : baseWithin(head.tag, rootBase);

  function toEntry(entry: Section): Entry {
    const base = baseWithin(entry.tag, headBase);
    return {
      link: articleLink(entry, base) ?? permalink(entry, base),
      dates: DATES.map((name) => read(entry, name).value),
      title: titleOf(entry),
      // Publishers put HTML in a body without saying so.
      bodies: [
        { value: read(entry, 'description').value, format: 'html' },
        atomProse(entry, 'summary', 'html'),
        { value: read(entry, 'encoded').value, format: 'html' },
        atomProse(entry, 'content', 'html'),
      ],
    };
  }
  return { title: titleOf(head), entries: entries.map(toEntry) };
}
