import { decodeHTMLStrict } from 'entities';
import { FeedError } from './feed-error.ts';
import { MAX_TAGS } from './limits.ts';

export type Tag = {
  kind: 'open' | 'close' | 'empty';
  /** Lower case, with its prefix. */
  name: string;
  attributes: string;
  start: number;
  end: number;
};

/** CDATA, whose text is captured, or a comment. One that never ends runs to the end of the input. */
export const LITERAL = /<!\[CDATA\[([^]*?)(?:\]\]>|$)|<!--[^]*?(?:-->|$)/gi;

// No part of a tag may hold a `<`, so a failed match never reads past the next one: the scan is linear.
const TAG = /<(\/?)([a-z_][\w:.-]{0,63})(?=[\s/>])((?:[^<>"']|"[^<"]*"|'[^<']*'){0,4000}|[^<>]*)>/;
const MARKUP = new RegExp(`${LITERAL.source}|${TAG.source}`, 'gi');
const ATTRIBUTE = /(?<=[\s"'])([\w:.-]{1,64})\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s"']+))/g;

/**
 * The tags of XML or HTML, with their places. It takes a stray `<` for text and reads on, where even a
 * lenient parser loses the link that follows `<title>Versions <2.4</title>`.
 */
export function findTags(markup: string): Tag[] {
  const tags: Tag[] = [];
  let count = 0;
  for (const { 0: whole, 2: slash, 3: name, 4: attributes = '', index } of markup.matchAll(MARKUP)) {
    if (++count > MAX_TAGS)
      throw new FeedError(`The feed has more than ${MAX_TAGS.toLocaleString('en')} tags.`);
    if (!name) continue;
    const kind = slash ? 'close' : attributes.endsWith('/') ? 'empty' : 'open';
    tags.push({ kind, name: name.toLowerCase(), attributes, start: index, end: index + whole.length });
  }
  return tags;
}

/** Each opening tag that is closed, with the tag that closes it. */
export function pairTags(tags: Tag[]): Map<Tag, Tag> {
  const pairs = new Map<Tag, Tag>();
  const unclosed = new Map<string, Tag[]>();
  for (const tag of tags) {
    const waiting = unclosed.get(tag.name) ?? [];
    unclosed.set(tag.name, waiting);
    if (tag.kind === 'open') waiting.push(tag);
    const opener = tag.kind === 'close' && waiting.pop();
    if (opener) pairs.set(opener, tag);
  }
  return pairs;
}

export const localName = ({ name }: Tag) => name.slice(name.indexOf(':') + 1);

/** `name` is in lower case. */
export function attribute(tag: Tag, name: string): string | undefined {
  for (const [, written = '', double, single, bare = ''] of tag.attributes.matchAll(ATTRIBUTE)) {
    if (written.toLowerCase() === name) return decodeHTMLStrict(double ?? single ?? bare).trim();
  }
  return undefined;
}
