import { createClient, type QueryParams, type SanityClient } from '@sanity/client';
import { fetchJson } from '../answer.server';
import { assetListQuery } from '../asset-list';
import { createQueryCache } from '../query-cache.server';
import { isOutage, PATIENCE_MS, patiently, watchAvailability } from './availability.server';
import type { createLastGood } from './last-good.server';
import { unavailable } from './unavailable';
import { publishedQuery } from './withdrawal';

const PROBE = 'count(*[_id == "settings"])';

/** A task that, when asked for while it runs, runs once more afterwards. */
function coalesced(task: () => Promise<void>): () => Promise<void> {
  let current = Promise.resolve();
  let next: Promise<void> | undefined;
  return () =>
    (next ??= current.then(() => {
      next = undefined;
      return (current = task());
    }));
}

/** The query cache of a dataset that can be down, with the last good results behind it. `onResult` sees each fresh one. */
export function createRemoteContent(
  client: SanityClient,
  lastGood: ReturnType<typeof createLastGood>,
  onResult: (json: string) => void,
) {
  // Not `withConfig`, which keeps the retries that the client was made with.
  const askingOnce = createClient({ ...client.config(), maxRetries: 0 });
  const availability = watchAvailability(
    () => fetchJson(askingOnce, PROBE, {}, PATIENCE_MS),
    // The stream may have died with no word, and missed what was published meanwhile.
    () => cache.renew(),
  );

  // At each change, and not at the next visit, since an outage may come first.
  const notePublished = coalesced(async () => {
    if (availability.outage()) return;
    try {
      await lastGood.setPublished(await fetchJson(client, publishedQuery, { preview: false }));
      await cache.read(assetListQuery);
    } catch (error) {
      availability.failed(error);
    }
  });

  const cache = createQueryCache(client, {
    onChange: () => void notePublished(),
    async onResult(query, params, json, overtaken) {
      availability.answered();
      // The list names every image, whether a page shows it or not.
      if (query !== assetListQuery) onResult(json);
      await lastGood.remember(query, params, json);
      // It may name a document that the change withdrew.
      if (overtaken) void notePublished();
    },
  });

  async function read(query: string, params: QueryParams): Promise<string> {
    try {
      if (!availability.outage())
        return cache.peek(query, params) ?? (await patiently(cache.read(query, params)));
    } catch (error) {
      if (!isOutage(error)) throw error;
      availability.failed(error);
    }
    const copy = await lastGood.recall(query, params);
    if (copy === undefined) throw unavailable();
    return copy;
  }

  return {
    read,
    availability,
    hasCopies: async () => !(await lastGood.isEmpty()),
    isLive: cache.isLive,
    changes: cache.changes,
    areUntouched: cache.areUntouched,
    stop() {
      availability.stop();
      cache.stop();
    },
  };
}
