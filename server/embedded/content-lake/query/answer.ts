import { syncTagOf } from '../live/sync-tags';
import type { Perspectives } from '../store/perspectives';
import type { Params } from './narrowing';
import { runQuery, type Asker } from './run-query';

export type QueryRequest = {
  query: string;
  params: Params;
  perspective: 'raw' | 'published' | 'drafts';
  returnQuery: boolean;
  asker: Asker;
};

export function answerQuery(
  perspectives: Perspectives,
  { query, params, perspective, returnQuery, asker }: QueryRequest,
) {
  const start = performance.now();
  const { result, typesRead } = runQuery(perspectives[perspective], query, params, asker);
  return {
    query: returnQuery ? query : undefined,
    result,
    syncTags: [...typesRead].map(syncTagOf),
    ms: Math.round(performance.now() - start),
  };
}
