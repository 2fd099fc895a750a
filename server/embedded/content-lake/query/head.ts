import { DateTime, evaluateSync, type ExprNode, type FilterNode } from 'groq-js';
import { LRUCache } from 'lru-cache';
import type { LakeDocument } from '../store/document';
import { compareIds } from '../store/view';
import { nodesOf } from './syntax-tree';

/** `*[filter] | order(key)[0...count]`, which needs only the first few documents that pass the filter. */
export type Head = { key: ExprNode; descending: boolean; count: number };

const KEY_NODES = new Set(['AccessAttribute', 'This', 'Value', 'Group']);
const KEY_FUNCTIONS = new Set(['coalesce', 'dateTime']);
/** How GROQ orders values of different types. Any other type comes last, and ties. */
const TYPE_ORDER = ['datetime', 'number', 'string', 'boolean'];

const readsOnlyItsDocument = (key: ExprNode) =>
  [...nodesOf(key)].every((node) =>
    node.type === 'FuncCall'
      ? KEY_FUNCTIONS.has(node.name)
      : // An asset's `url` is not stored.
        KEY_NODES.has(node.type) && !('name' in node && node.name === 'url'),
  );

function countTakenBy(node: ExprNode): number | undefined {
  if (node.type === 'AccessElement') return node.index < 0 ? undefined : node.index + 1;
  return node.type === 'Slice' && node.left >= 0 && node.right >= 0 ? node.right + 1 : undefined;
}

const ungrouped = (node: ExprNode): ExprNode => (node.type === 'Group' ? ungrouped(node.base) : node);

export function headAt(node: ExprNode): [FilterNode, Head] | undefined {
  const count = countTakenBy(node);
  const pipe = count && 'base' in node && node.base ? ungrouped(node.base) : undefined;
  if (!count || pipe?.type !== 'PipeFuncCall' || pipe.name !== 'order') return undefined;
  const filter = ungrouped(pipe.base);
  const [order, ...tieBreakers] = pipe.args;
  if (filter.type !== 'Filter' || !order || tieBreakers.length > 0) return undefined;
  const key = order.type === 'Desc' || order.type === 'Asc' ? order.base : order;
  const standsAlone = [...nodesOf(filter.expr)].every(({ type }) => type !== 'Parent');
  return standsAlone && readsOnlyItsDocument(key)
    ? [filter, { key, descending: order.type === 'Desc', count }]
    : undefined;
}

type Place = { document: LakeDocument; rank: number; value: number | string };

function placeOf(document: LakeDocument, key: ExprNode): Place {
  const { type, data } = evaluateSync(key, { root: document });
  const rank = TYPE_ORDER.indexOf(type);
  if (rank < 0) return { document, rank: TYPE_ORDER.length, value: 0 };
  if (data instanceof DateTime) return { document, rank, value: data.date.getTime() };
  return { document, rank, value: typeof data === 'string' ? data : Number(data) };
}

/** A write replaces a document and never changes it, so its place by a key is worked out once. */
const placesByKey = new LRUCache<string, WeakMap<LakeDocument, Place>>({
  max: 16,
  memoMethod: () => new WeakMap(),
});

export const forgetPlaces = () => placesByKey.clear();

/** Of candidates in id order, and in that order, those that the head will take. */
export function headOf(
  candidates: LakeDocument[],
  { key, descending, count }: Head,
  passes: (document: LakeDocument) => boolean,
): LakeDocument[] {
  const known = placesByKey.memo(JSON.stringify(key));
  const places = candidates.map((document) => {
    let place = known.get(document);
    if (!place) known.set(document, (place = placeOf(document, key)));
    return place;
  });
  const sign = descending ? -1 : 1;
  places.sort((a, b) => sign * (a.rank - b.rank || Number(a.value > b.value) - Number(a.value < b.value)));

  const taken: LakeDocument[] = [];
  for (const { document } of places) if (passes(document) && taken.push(document) === count) break;
  return taken.sort(compareIds);
}
