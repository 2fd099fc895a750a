import { decodeEntities, escapeStrays, escapeText } from './entities.ts';
import { MAX_FIELD_LENGTH, MAX_LINK_BYTES } from './limits.ts';
import { itemLink, parseUrl } from './links.ts';
import { outlineOf, type Field, type Section } from './outline.ts';
import { attributesOf, LITERAL, localName, type Tag } from './tags.ts';

const KEPT_ATTRIBUTE = /^(rel|type|ispermalink|rdf:about|xmlns:\w+)$/;
const MAX_ATTRIBUTES = 40;

function keptAttributes(tag: Tag): string {
  return [...attributesOf(tag)]
    .filter(([name, value]) => KEPT_ATTRIBUTE.test(name) && value.length <= MAX_LINK_BYTES)
    .slice(0, MAX_ATTRIBUTES)
    .map(([name, value]) => [name, name === 'type' && value.includes('xhtml') ? 'html' : value] as const)
    .map(([name, value]) => ` ${name}="${escapeText(decodeEntities(value))}"`)
    .join('');
}

function baseWithin(tag: Tag, outer: string): string {
  const own = attributesOf(tag).get('xml:base');
  const base = own && parseUrl(decodeEntities(own), outer)?.href;
  return base && base.length <= MAX_LINK_BYTES ? base : outer;
}

/** The content as escaped text alone: no CDATA, comments or child elements. */
function escapedContent({ tag, content }: Field): string {
  // `split` leaves the text of each CDATA section at an odd place, and nothing there for a comment.
  const escaped = (escapeOutside: (text: string) => string) =>
    content
      .slice(0, MAX_FIELD_LENGTH)
      .split(LITERAL)
      .map((piece = '', index) => (index % 2 ? escapeText(piece) : escapeOutside(piece)))
      .join('');
  const isXhtml = attributesOf(tag).get('type')?.includes('xhtml');
  return isXhtml ? escapeText(escaped((markup) => markup)) : escaped(escapeStrays);
}

function tidyField(field: Field, parent: Tag, base: string): string {
  const { tag } = field;
  const prefix = parent.name.slice(0, -localName(parent).length);
  const name = tag.name.startsWith(prefix) ? tag.name.slice(prefix.length) : tag.name;
  const text = escapedContent(field);
  if (localName(tag) !== 'link') return text.trim() && `<${name}${keptAttributes(tag)}>${text}</${name}>`;

  const written = decodeEntities(attributesOf(tag).get('href') ?? text);
  const link = escapeText(itemLink(written, baseWithin(tag, base)) ?? '');
  // Atom reads the attribute and RSS the text; publishers mix the two up.
  return link && `<${name} href="${link}"${keptAttributes(tag)}>${link}</${name}>`;
}

/**
 * Writes a feed again as small, well-formed XML with absolute links and no DTD. feedsmith refuses a
 * damaged document whole, overlooks `xml:base` on links, and spends time on everything it is given.
 */
export function tidyXml(xml: string, feedUrl: string): string {
  const { root, head, entries } = outlineOf(xml);
  const rootBase = baseWithin(root, feedUrl);
  const base = head.tag === root ? rootBase : baseWithin(head.tag, rootBase);

  const fieldsOf = ({ tag, fields }: Section, within: string) =>
    fields.map((field) => tidyField(field, tag, within)).join('');
  const entriesAs = (name: string) =>
    entries
      .map(
        (entry) =>
          `<${name}${keptAttributes(entry.tag)}>${fieldsOf(entry, baseWithin(entry.tag, base))}</${name}>`,
      )
      .join('');
  // feedsmith takes a feed with nothing in it for an error, hence the last title.
  const heading = `${fieldsOf(head, base)}<title>${escapeText(new URL(feedUrl).hostname)}</title>`;
  const namespaces = keptAttributes(root);

  switch (localName(root)) {
    case 'feed':
      return `<feed${namespaces}>${heading}${entriesAs('entry')}</feed>`;
    case 'rdf':
      return `<rdf${namespaces}><channel>${heading}</channel>${entriesAs('item')}</rdf>`;
    default:
      return `<rss${namespaces}><channel>${heading}${entriesAs('item')}</channel></rss>`;
  }
}
