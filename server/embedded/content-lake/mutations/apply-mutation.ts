import { z } from 'zod';
import { invalid } from '../errors';
import { type Asker, runQuery } from '../query/run-query';
import type { Mutation, Selection } from './input';
import type { Result, Transaction } from './transaction';

const selectedDocuments = z.array(z.object({ _id: z.string() }));

function select(transaction: Transaction, { id, query, params = {} }: Selection, asker: Asker): string[] {
  if (query === undefined) return id === undefined ? [] : [id];
  const result = runQuery(transaction.view(), query, params, asker);
  const documents = selectedDocuments.safeParse([result ?? []].flat());
  if (!documents.success) throw invalid("A mutation's query must return documents.");
  return [...new Set(documents.data.map(({ _id }) => _id))];
}

export function applyMutation(transaction: Transaction, mutation: Mutation, asker: Asker): Result[] {
  if (mutation.create) return [transaction.create(mutation.create)];
  if (mutation.createOrReplace) return [transaction.createOrReplace(mutation.createOrReplace)];
  if (mutation.createIfNotExists) return [transaction.createIfNotExists(mutation.createIfNotExists)];
  if (mutation.patch) {
    // The mutator silently skips a patch that has a query.
    const { id, query, params, ...operations } = mutation.patch;
    return select(transaction, { id, query, params }, asker).map((target) =>
      transaction.patch(target, operations),
    );
  }
  return select(transaction, mutation.delete ?? {}, asker).map((target) => transaction.delete(target));
}
