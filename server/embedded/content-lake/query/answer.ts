import { SYNC_TAGS } from '../live/live-events';
import type { Perspectives } from '../store/perspectives';
import type { Params } from './narrowing';
import { type Asker, runQuery } from './run-query';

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
  const result = runQuery(perspectives[perspective], query, params, asker);
  return {
    query: returnQuery ? query : undefined,
    result,
    syncTags: SYNC_TAGS,
    ms: Math.round(performance.now() - start),
  };
}
