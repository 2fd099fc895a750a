import { findTags, LITERAL, localName, pairTags, type Tag } from './tags.ts';

const names = (list: string) => new Set(list.split(' '));

const INLINE = names(
  'a abbr b big cite code del em font i ins kbd mark q s small span strike strong sub sup time tt u wbr',
);
const BLOCKS = names(
  'address article aside blockquote body br center dd div dl dt figure footer h1 h2 h3 h4 h5 h6 header hr html img li main ol p pre section table tbody td th thead tr ul',
);
/** Elements whose content is not the article's text. */
const HIDDEN = names(
  'audio button figcaption head iframe noscript object script select style svg template video',
);

/** A tag that the length limit cut in two. */
const UNFINISHED_TAG = /<[a-z]+\s+[\w-]+=["'][^<>]*$/i;
const DECLARATION = /<(?:!doctype|\?xml)[^<>]*>/gi;

const hasValues = (tag: Tag) => tag.attributes.includes('=');

function replaceTags(markup: string, isMarkup: (tag: Tag, isPaired: boolean) => boolean): string {
  const tags = findTags(markup);
  const pairs = pairTags(tags);
  const closers = new Set(pairs.values());
  let text = '';
  let position = 0;
  for (const tag of tags) {
    if (tag.start < position || !isMarkup(tag, pairs.has(tag) || closers.has(tag))) continue;
    const name = localName(tag);
    text += markup.slice(position, tag.start) + (INLINE.has(name) ? '' : '\n');
    const isHidden = tag.kind === 'open' && HIDDEN.has(name);
    const unclosedEnd = name === 'script' || name === 'style' ? markup.length : tag.end;
    position = isHidden ? (pairs.get(tag)?.end ?? unclosedEnd) : tag.end;
  }
  return text + markup.slice(position);
}

/** Drops HTML's tags, and keeps those that are only mentioned, such as a lone `<script>` or `List<T>`. */
export function stripHtml(html: string): string {
  const markup = html.replace(LITERAL, '$1').replace(DECLARATION, '').replace(UNFINISHED_TAG, '');
  return replaceTags(markup, (tag, isPaired) => {
    if (isPaired || hasValues(tag) || tag.kind !== 'open') return true;
    if (tag.name === 'style') return /^[^<>{]{1,200}\{/.test(markup.slice(tag.end));
    // A lone tag that stands like a word is being talked about.
    const standsApart =
      tag.name !== 'br' && markup[tag.start - 1] === ' ' && /[ ,.]|^$/.test(markup.charAt(tag.end));
    return !standsApart && (BLOCKS.has(tag.name) || INLINE.has(tag.name));
  });
}

/** For an RSS title, which may or may not be HTML: only formatting that opens and closes is markup. */
export function stripFormatting(title: string): string {
  return replaceTags(title, (tag, isPaired) => {
    if (tag.name === 'br') return tag.kind === 'empty' || /\S/.test(title.charAt(tag.start - 1));
    return isPaired && (INLINE.has(tag.name) || BLOCKS.has(tag.name));
  });
}
