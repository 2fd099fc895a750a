import { decodeHTMLStrict } from 'entities';
import { stripFormatting, stripHtml } from './strip-markup.ts';

export type Prose = { value: string; format: 'text' | 'html' | 'unknown' };

/** Controls, lone surrogates, direction overrides and marks that take no room. Joiners stay, for emoji. */
const INVISIBLE = /[\p{Cc}\p{Cs}\p{Bidi_Control}\p{Noncharacter_Code_Point}\u00ad\u200b\u2060\ufeff\ufffd]/gu;
const ESCAPED_CLOSING_TAG = /&lt;\/(p|div|a|span|strong|em|b|i)&gt;|&lt;br ?\/&gt;/i;
const ESCAPED_CDATA = /^<!\[CDATA\[([^]*)\]\]>$/;

/** WordPress's closing line in Portuguese, English and Spanish. It must be the last sentence. */
const CLOSING_LINE_START = /(?<!\S)(?:O post|O artigo|O conteúdo|The post|The article|La entrada) /g;
const CLOSING_LINE =
  /^.{1,300} (?:apareceu primeiro (?:em|n[oa])|aparece primeiro em|foi publicado primeiro em|appeared first on|first appeared on|se publicó primero en|aparece primero en) (?:(?!\. \p{Lu}).){1,150}$/u;
const CLOSING_LINE_WINDOW = 500;
const EXCERPT_MARK = / ?\[(?:…|\.\.\.)\]$/;

function withoutMarkup({ value, format }: Prose): string {
  const content = value.replace(ESCAPED_CDATA, '$1');
  if (format === 'text') return content;
  const isEscapedAgain = !content.includes('<') && ESCAPED_CLOSING_TAG.test(content);
  const markup = isEscapedAgain ? decodeHTMLStrict(content) : content;
  return format === 'html' ? stripHtml(markup) : stripFormatting(markup);
}

export const oneLine = (text: string) =>
  text
    .replace(/[\t-\r\u0085]/g, ' ')
    .replace(INVISIBLE, '')
    .replace(/\s+/g, ' ')
    .trim();

/** Entities are decoded twice, since publishers escape what was already escaped. */
const readable = (text: string) => oneLine(decodeHTMLStrict(decodeHTMLStrict(text))).normalize('NFC');

/** What a reader would see, on one line. */
export const plainText = (prose: Prose) => readable(withoutMarkup(prose));

function withoutClosingLine(prose: Prose, title: string): string {
  const text = plainText(prose);
  const isLinked = prose.value.includes('</a>');
  const offset = Math.max(0, text.length - CLOSING_LINE_WINDOW);
  const starts = [...text.slice(offset).matchAll(CLOSING_LINE_START)]
    .map(({ index, 0: words }) => ({ start: offset + index, after: offset + index + words.length }))
    .filter(({ start }) => CLOSING_LINE.test(text.slice(start)));
  // A real sentence may begin with the same words, so the one that quotes the title is preferred, and a
  // whole summary goes only if it has the line's links.
  const line =
    starts.findLast(({ after }) => title && text.startsWith(title, after)) ??
    starts.findLast(({ start }) => start > 0 || isLinked);
  return text.slice(0, line?.start).trim();
}

export const summaryText = (prose: Prose, title: string) =>
  withoutClosingLine(prose, title).replace(EXCERPT_MARK, '…').replace(/^…$/, '');

/** At most `limit` characters, the ellipsis included; cut after a word unless that loses half the text. */
export function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const space = text.lastIndexOf(' ', limit - 1);
  const kept = text.slice(0, space > limit / 2 ? space : limit - 1);
  return `${kept.replace(/[\p{Cs} ,;:.…–—-]+$/u, '')}…`;
}
