import { z } from 'zod';
import { invalid } from '../errors';
import { runQuery, type QuerySetting } from '../query/run-query';
import type { Mutation, Selection } from './input';
import type { Result, Transaction } from './transaction';

const selectedDocuments = z.array(z.object({ _id: z.string() }));

function select(
  transaction: Transaction,
  { id, query, params = {} }: Selection,
  setting: QuerySetting,
): string[] {
  if (query === undefined) return id === undefined ? [] : [id];
  const { result } = runQuery(transaction.view(), query, params, setting);
  const documents = selectedDocuments.safeParse([result ?? []].flat());
  if (!documents.success) throw invalid("A mutation's query must return documents.");
  return [...new Set(documents.data.map(({ _id }) => _id))];
}

export function applyMutation(transaction: Transaction, mutation: Mutation, setting: QuerySetting): Result[] {
  if (mutation.create) return [transaction.create(mutation.create)];
  if (mutation.createOrReplace) return [transaction.createOrReplace(mutation.createOrReplace)];
  if (mutation.createIfNotExists) return [transaction.createIfNotExists(mutation.createIfNotExists)];
  if (mutation.patch) {
    // The mutator silently skips a patch that has a query.
    const { id, query, params, ...operations } = mutation.patch;
    return select(transaction, { id, query, params }, setting).map((target) =>
      transaction.patch(target, operations),
    );
  }
  return select(transaction, mutation.delete ?? {}, setting).map((target) => transaction.delete(target));
}
