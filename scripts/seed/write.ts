/** One transaction for the documents and the ledger: references are circular, and a run is all or nothing. */
import { ClientError, type Mutation, type SanityClient } from '@sanity/client';
import { OperatorError } from '../../lib/operator-error';
import { type Ledger, LEDGER_ID, LEDGER_TYPE, ledgerFields } from './ledger';
import type { Step } from './plan';
import { contentHash, mapReferences, type StoredDocument } from './values';

const MAX_REQUEST_BYTES = 4_000_000;
const CONFLICT = 409;

/** Only a patch can demand a revision, so each replacement or deletion is led by one that changes nothing. */
const stillAt = (id: string, ifRevisionID: string): Mutation => ({
  patch: { id, ifRevisionID, unset: ['_revisionGuard'] },
});

function put(document: StoredDocument, revision?: string): Mutation[] {
  return revision ? [stillAt(document._id, revision), { createOrReplace: document }] : [{ create: document }];
}

export function mutationsFor(writes: Step[], ledger: Ledger, assetIds: Map<string, string>): Mutation[] {
  const entries = new Map(ledger.entries);
  const mutations = writes.flatMap(({ document, published, draft }) => {
    const stored = mapReferences(document, (reference) => ({
      ...reference,
      _ref: assetIds.get(reference._ref) ?? reference._ref,
    }));
    entries.set(document._id, { source: contentHash(document), stored: contentHash(stored) });
    const discard = draft ? [stillAt(draft._id, draft._rev), { delete: { id: draft._id } }] : [];
    return [...put(stored, published?._rev), ...discard];
  });
  const record = { _id: LEDGER_ID, _type: LEDGER_TYPE, ...ledgerFields({ ...ledger, entries }) };
  return [...mutations, ...put(record, ledger.revision)];
}

/** Can run before any upload, since an asset's stand-in is longer than its id. */
export function checkSize(writes: Step[], ledger: Ledger): void {
  const bytes = Buffer.byteLength(JSON.stringify({ mutations: mutationsFor(writes, ledger, new Map()) }));
  if (bytes > MAX_REQUEST_BYTES) {
    throw new OperatorError(
      `The seed would write ${(bytes / 1e6).toFixed(2)} MB at once, and Sanity takes 4 MB. Make the content smaller. Nothing was written.`,
    );
  }
}

export async function commit(client: SanityClient, mutations: Mutation[]): Promise<void> {
  try {
    await client.mutate(mutations, { returnDocuments: false, visibility: 'sync' });
  } catch (cause) {
    if (!(cause instanceof ClientError) || cause.statusCode !== CONFLICT) throw cause;
    throw new OperatorError(
      `The dataset changed while the seed was running, so no document was written. Run it again.\n  ${cause.message}`,
      { cause },
    );
  }
}
