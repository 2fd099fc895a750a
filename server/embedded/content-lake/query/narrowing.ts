import { evaluateSync, type ExprNode } from 'groq-js';
import type { LakeDocument } from '../store/document';
import { compareIds, type View } from '../store/view';
import { conjunctsOf, isConstant } from './syntax-tree';

export type Params = Record<string, unknown>;

/** Stands for `references()` among the dotted paths of fields. */
const ANY_REFERENCE = Symbol('references()');
type Field = string | typeof ANY_REFERENCE;

/** A filter can only pass documents that have one of these strings in this field. */
type Constraint = { field: Field; values: string[] };

export type Comparison = { field: Field; operand: ExprNode; accepts: 'one' | 'list' | 'either' };

function fieldOf(node: ExprNode): string | undefined {
  if (node.type !== 'AccessAttribute' || node.name.includes('.')) return undefined;
  // An asset's `url` is not stored, so no index has it.
  if (!node.base || node.base.type === 'This') return node.name === 'url' ? undefined : node.name;
  const parent = fieldOf(node.base);
  return parent === undefined ? undefined : `${parent}.${node.name}`;
}

function comparisonOf(node: ExprNode): Comparison | undefined {
  if (node.type === 'FuncCall' && node.namespace === 'global' && node.name === 'references') {
    const [operand, ...others] = node.args;
    return operand && others.length === 0 ? { field: ANY_REFERENCE, operand, accepts: 'either' } : undefined;
  }
  if (node.type !== 'OpCall') return undefined;
  const [left, right] = [fieldOf(node.left), fieldOf(node.right)];
  if (node.op === 'in' && left) return { field: left, operand: node.right, accepts: 'list' };
  if (node.op === '==' && left) return { field: left, operand: node.right, accepts: 'one' };
  if (node.op === '==' && right) return { field: right, operand: node.left, accepts: 'one' };
  return undefined;
}

function readsOuterScope(node: ExprNode): boolean {
  if (node.type === 'AccessAttribute') return node.base !== undefined && readsOuterScope(node.base);
  return node.type === 'Parent';
}

/** A subquery's tie to the document around it, such as `references(^._id)` or `category._ref == ^._id`. */
export function joinOf(filter: ExprNode): Comparison | undefined {
  return conjunctsOf(filter)
    .map(comparisonOf)
    .find((comparison) => comparison && comparison.accepts !== 'list' && readsOuterScope(comparison.operand));
}

/** Whether a filter only compares one field with a constant. If that gives a constraint, the candidates all pass. */
export function isLookup(filter: ExprNode): boolean {
  const comparison = comparisonOf(filter);
  return typeof comparison?.field === 'string' && isConstant(comparison.operand);
}

export function constraintsOf(filter: ExprNode, params: Params): Constraint[] {
  return conjunctsOf(filter).flatMap((condition) => {
    if (condition.type === 'Or') {
      const others = constraintsOf(condition.right, params);
      return constraintsOf(condition.left, params).flatMap(({ field, values }) => {
        const other = others.find((constraint) => constraint.field === field);
        return other ? [{ field, values: [...values, ...other.values] }] : [];
      });
    }
    const comparison = comparisonOf(condition);
    if (!comparison || !isConstant(comparison.operand)) return [];
    const { field, operand, accepts } = comparison;
    const value: unknown = evaluateSync(operand, { params }).data;
    if (typeof value === 'string' && accepts !== 'list') return [{ field, values: [value] }];
    const isStringList = Array.isArray(value) && value.every((item) => typeof item === 'string');
    return isStringList && accepts !== 'one' ? [{ field, values: value }] : [];
  });
}

const merge = (groups: LakeDocument[][]) =>
  groups
    .flat()
    .sort(compareIds)
    .filter((document, at, all) => document !== all[at - 1]);

/** In id order, every document that meets the tightest of the constraints. Not all need pass the filter itself. */
export function candidatesFor(view: View, constraints: Constraint[]): LakeDocument[] {
  const sizeOf = (groups: LakeDocument[][]) => groups.reduce((size, group) => size + group.length, 0);
  const [tightest] = constraints
    .map(({ field, values }) =>
      values.map((value) =>
        field === ANY_REFERENCE ? view.referringTo(value) : view.withValue(field, value),
      ),
    )
    .sort((a, b) => sizeOf(a) - sizeOf(b));
  if (!tightest) return view.all();
  return tightest.length > 1 ? merge(tightest) : (tightest[0] ?? []);
}
