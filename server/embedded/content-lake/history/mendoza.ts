/** Writes the patches that the Studio's history reads. The `mendoza` package only applies them. */
import { isRecord, type LakeDocument } from '../store/document';

/** Operation codes, each followed by its arguments. */
type Patch = unknown[];

// From https://github.com/sanity-io/mendoza
const VALUE = 0;
const COPY = 1;
const BLANK = 2;
const PUSH_FIELD = 6;
const PUSH_ELEMENT = 7;
const RETURN_INTO_FIELD = 15;
const RETURN_INTO_ARRAY = 16;
const SET_FIELD = 17;
const DELETE_FIELD = 19;
const APPEND_VALUE = 20;
const APPEND_ELEMENTS = 21;
const APPEND_TEXT = 22;
const APPEND_BYTES = 23;

/** A shorter text is sent whole. */
const LONG_TEXT = 200;

type Fields = Record<string, unknown>;

/** Nearly all of a document is the same as before, and `isDeepStrictEqual` takes twice as long to say so. */
function isSame(from: unknown, to: unknown): boolean {
  if (Array.isArray(from) && Array.isArray(to))
    return from.length === to.length && from.every((item, index) => isSame(item, to[index]));
  if (!isRecord(from) || !isRecord(to)) return from === to;
  const names = Object.keys(from);
  return names.length === Object.keys(to).length && names.every((name) => isSame(from[name], to[name]));
}

function objectPatch(from: Fields, to: Fields): Patch {
  // A field is named by its place among the sorted names.
  const changed = Object.keys(from)
    .sort()
    .flatMap((name, index) => {
      if (!Object.hasOwn(to, name)) return [DELETE_FIELD, index];
      if (isSame(from[name], to[name])) return [];
      return [PUSH_FIELD, index, ...valuePatch(from[name], to[name]), RETURN_INTO_FIELD];
    });
  const added = Object.keys(to).flatMap((name) =>
    Object.hasOwn(from, name) ? [] : [SET_FIELD, to[name], name],
  );
  return [COPY, ...changed, ...added];
}

const keyOf = (item: unknown, index: number) =>
  isRecord(item) && typeof item._key === 'string' ? item._key : index;

function arrayPatch(from: unknown[], to: unknown[]): Patch {
  const places = new Map(from.map((item, index) => [keyOf(item, index), index]));
  const parts: Patch[] = [];
  let run: [typeof APPEND_ELEMENTS, start: number, end: number] | undefined;
  for (const [index, item] of to.entries()) {
    const place = places.get(keyOf(item, index));
    if (place === undefined) parts.push([APPEND_VALUE, item]);
    else if (!isSame(from[place], item))
      parts.push([PUSH_ELEMENT, place, ...valuePatch(from[place], item), RETURN_INTO_ARRAY]);
    else if (run === parts.at(-1) && run?.[2] === place) run[2] += 1;
    else parts.push((run = [APPEND_ELEMENTS, place, place + 1]));
  }
  return [BLANK, ...parts.flat()];
}

const splitsCharacter = (text: string, at: number) => (text.codePointAt(at - 1) ?? 0) > 0xffff;

/** Keeps the start and the end that two texts share. Places are counted in UTF-8 bytes. */
function textPatch(from: string, to: string): Patch {
  const shortest = Math.min(from.length, to.length);
  let [head, tail] = [0, 0];
  while (head < shortest && from[head] === to[head]) head++;
  if (splitsCharacter(from, head)) head--;
  while (head + tail < shortest && from.at(-tail - 1) === to.at(-tail - 1)) tail++;
  if (splitsCharacter(from, from.length - tail)) tail--;

  const bytesUpTo = (end: number) => Buffer.byteLength(from.slice(0, end));
  const middle = to.slice(head, to.length - tail);
  return [
    BLANK,
    ...(head > 0 ? [APPEND_BYTES, 0, bytesUpTo(head)] : []),
    ...(middle ? [APPEND_TEXT, middle] : []),
    ...(tail > 0 ? [APPEND_BYTES, bytesUpTo(from.length - tail), bytesUpTo(from.length)] : []),
  ];
}

function valuePatch(from: unknown, to: unknown): Patch {
  if (isRecord(from) && isRecord(to)) return objectPatch(from, to);
  if (Array.isArray(from) && Array.isArray(to) && to.length > 0) return arrayPatch(from, to);
  if (typeof from === 'string' && typeof to === 'string' && to.length > LONG_TEXT) return textPatch(from, to);
  return [VALUE, to];
}

/** The Studio holds a document without `_rev`, which it takes from the transaction's id. */
const contentOf = (document: LakeDocument | undefined) =>
  document ? Object.fromEntries(Object.entries(document).filter(([name]) => name !== '_rev')) : null;

/** Gives the whole document, whatever it is applied to. */
export const replacementBy = (document: LakeDocument | undefined): Patch => [VALUE, contentOf(document)];

/** Holds only what differs. The Studio knows a deletion by its being a replacement with nothing. */
export const patchBetween = (from: LakeDocument | undefined, to: LakeDocument | undefined): Patch =>
  from && to ? valuePatch(contentOf(from), contentOf(to)) : replacementBy(to);
