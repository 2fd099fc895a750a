/** Writes the patches that the Studio's history reads. The `mendoza` package only applies them. */
import { isRecord, type LakeDocument } from '../store/document';

/** Operation codes, each followed by its arguments. */
export type Patch = unknown[];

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

function objectPatch(from: Fields, to: Fields): Patch {
  // A field is named by its place among the sorted names.
  const changed = Object.keys(from)
    .sort()
    .flatMap((name, index) => {
      if (!Object.hasOwn(to, name)) return [DELETE_FIELD, index];
      const patch = valuePatch(from[name], to[name]);
      return patch.length > 0 ? [PUSH_FIELD, index, ...patch, RETURN_INTO_FIELD] : [];
    });
  const added = Object.keys(to).flatMap((name) =>
    Object.hasOwn(from, name) ? [] : [SET_FIELD, to[name], name],
  );
  return changed.length + added.length > 0 ? [COPY, ...changed, ...added] : [];
}

const keyOf = (item: unknown, index: number) =>
  isRecord(item) && typeof item._key === 'string' ? item._key : index;

function arrayPatch(from: unknown[], to: unknown[]): Patch {
  if (to.length === 0) return from.length === 0 ? [] : [VALUE, to];
  const places = new Map(from.map((item, index) => [keyOf(item, index), index]));
  const parts: Patch[] = [];
  let run: [typeof APPEND_ELEMENTS, start: number, end: number] | undefined;
  for (const [index, item] of to.entries()) {
    const place = places.get(keyOf(item, index));
    const patch = place === undefined ? [] : valuePatch(from[place], item);
    if (place === undefined || patch.length > 0) {
      parts.push(
        place === undefined ? [APPEND_VALUE, item] : [PUSH_ELEMENT, place, ...patch, RETURN_INTO_ARRAY],
      );
      run = undefined;
    } else if (run?.[2] === place) run[2] += 1;
    else parts.push((run = [APPEND_ELEMENTS, place, place + 1]));
  }
  const isSame = parts.length === 1 && run?.[1] === 0 && run[2] === from.length;
  return isSame ? [] : [BLANK, ...parts.flat()];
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

/** Empty if the two are equal. */
function valuePatch(from: unknown, to: unknown): Patch {
  if (from === to) return [];
  if (isRecord(from) && isRecord(to)) return objectPatch(from, to);
  if (Array.isArray(from) && Array.isArray(to)) return arrayPatch(from, to);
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
