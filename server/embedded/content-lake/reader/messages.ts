import type { ApiError } from '../errors';
import type { TransactionsRequest } from '../history/transaction-log';
import type { QueryRequest } from '../query/answer';

export type Job =
  { type: 'query'; request: QueryRequest } | { type: 'transactions'; request: TransactionsRequest };

export type ToThread = Job | { type: 'close' };

/** A body crosses as bytes, which are handed over and not copied. An error would lose its class and its fields. */
export type FromThread =
  { body: Uint8Array } | { refusal: Pick<ApiError, 'status' | 'type' | 'message' | 'details'> };
