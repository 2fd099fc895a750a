import type { ExprNode } from 'groq-js';
import type { LakeDocument } from '../store/document';
import { conjunctsOf, nodesOf } from './syntax-tree';

/** `field` is one without which the condition cannot hold. */
type Alternative = { condition: ExprNode; field: string | undefined };

/**
 * A filter that holds when one alternative of each group does. For every word typed, the Studio asks for a `match` in
 * any of the schema's hundreds of text fields. groq-js would try them all, in every document, even after a hit.
 */
export type Search = Alternative[][];

function alternativesOf(node: ExprNode): ExprNode[] {
  if (node.type === 'Group') return alternativesOf(node.base);
  return node.type === 'Or' ? [...alternativesOf(node.left), ...alternativesOf(node.right)] : [node];
}

const TRAVERSALS = new Set(['AccessAttribute', 'ArrayCoerce', 'Map', 'FlatMap']);

/** The field of the document that a path starts from, such as `sections` in `pt::text(sections[].body)`. */
function firstFieldOf(node: ExprNode | undefined): string | undefined {
  if (node?.type === 'FuncCall' && node.namespace === 'pt' && node.name === 'text')
    return firstFieldOf(node.args[0]);
  if (node?.type === 'AccessAttribute' && !node.base) return node.name;
  return node && TRAVERSALS.has(node.type) && 'base' in node ? firstFieldOf(node.base) : undefined;
}

const matchedIn = (node: ExprNode) => (node.type === 'OpCall' && node.op === 'match' ? node.left : undefined);

/** Unlike `||`, `select()` stops at the first condition that holds. */
const anyOf = (conditions: ExprNode[]): ExprNode => ({
  type: 'Select',
  alternatives: conditions.map((condition) => ({
    type: 'SelectAlternative',
    condition,
    value: { type: 'Value', value: true },
  })),
});

function byField(conditions: ExprNode[]): Alternative[] {
  const groups = new Map<string | undefined, ExprNode[]>();
  for (const condition of conditions) {
    const field = firstFieldOf(matchedIn(condition));
    groups.set(field, [...(groups.get(field) ?? []), condition]);
  }
  return [...groups].map(([field, group]) => ({ field, condition: anyOf(group) }));
}

export function searchIn(filter: ExprNode): Search | undefined {
  const nodes = [...nodesOf(filter)];
  if (!nodes.some(matchedIn) || nodes.some(({ type }) => type === 'Parent')) return undefined;
  return conjunctsOf(filter).map((group) => byField(alternativesOf(group)));
}

export const isFound = (
  document: LakeDocument,
  search: Search,
  evaluate: (node: ExprNode, root: LakeDocument) => unknown,
) =>
  search.every((alternatives) =>
    alternatives.some(
      ({ condition, field }) =>
        (field === undefined || field in document) && evaluate(condition, document) === true,
    ),
  );
