import { evaluateSync, type ExprNode } from 'groq-js';
import { messageOf } from '../../../../lib/operator-error';
import { ApiError } from '../errors';
import { MAX_LISTEN_FILTER_NODES } from '../limits';
import type { Params } from '../query/narrowing';
import { parseQuery } from '../query/plan';
import { conjunctsOf, nodesOf } from '../query/syntax-tree';
import type { LakeDocument } from '../store/document';

type Filter = (document: LakeDocument | undefined) => boolean;

const refusal = (description: string) => new ApiError(400, 'queryParseError', description);

/** Order, slice and projection mean nothing for a single change, so only the filters on `*` are kept. */
function conditionsOf(node: ExprNode): ExprNode[] {
  if (node.type === 'Everything') return [];
  if (!('base' in node) || !node.base) throw refusal('A listener needs a query that starts with *.');
  return [...conditionsOf(node.base), ...(node.type === 'Filter' ? conjunctsOf(node.expr) : [])];
}

const readsOtherDocuments = (condition: ExprNode) =>
  [...nodesOf(condition)].some(({ type }) => type === 'Deref' || type === 'Everything');

export function compileFilter(query: string, params: Params, identity: string): Filter {
  const tree = parseQuery(query, params);
  const nodes = [...nodesOf(tree)];
  if (nodes.length > MAX_LISTEN_FILTER_NODES)
    throw refusal(`The listener's query has more than the limit of ${MAX_LISTEN_FILTER_NODES} terms.`);
  for (const node of nodes) {
    if (node.type === 'Parameter' && !Object.hasOwn(params, node.name))
      throw refusal(`The query uses $${node.name}, which was not sent.`);
  }

  // A join would cost a query for every change. Passing it instead only makes a list refetch more often.
  const conditions = conditionsOf(tree).filter((condition) => !readsOtherDocuments(condition));
  return (root) => {
    if (!root) return false;
    try {
      return conditions.every(
        (condition) => evaluateSync(condition, { root, params, identity }).data === true,
      );
    } catch (error) {
      throw new ApiError(400, 'queryEvaluationError', `The filter cannot be evaluated: ${messageOf(error)}.`);
    }
  };
}
