import { createClient, type QueryParams, type SanityClient } from '@sanity/client';
import { assetListQuery } from '../asset-list';
import { unavailable } from '../errors';
import { fetchJson } from '../fetch-json.server';
import { createQueryCache } from '../query-cache.server';
import { settingsQuery } from '../settings-query';
import { isOutage, VISITOR_DEADLINE_MS, watchAvailability, withVisitorDeadline } from './availability.server';
import type { createLastGood } from './last-good.server';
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
  { onChange, onResult }: { onChange(): void; onResult(json: string): void },
) {
  // Not `withConfig`, which keeps the retries that the client was made with.
  const askingOnce = createClient({ ...client.config(), maxRetries: 0 });
  const availability = watchAvailability(
    () => fetchJson(askingOnce, PROBE, {}, VISITOR_DEADLINE_MS),
    // The stream may have died with no word, and missed what was published meanwhile.
    () => cache.renew(),
  );

  // At each change, and not at the next visit, since an outage may come first.
  const notePublished = coalesced(async () => {
    if (availability.outage()) return;
    try {
      await lastGood.setPublished(await fetchJson(client, publishedQuery));
      // With the settings in the cache, a health check asks the dataset nothing.
      await Promise.all([cache.read(assetListQuery), cache.read(settingsQuery)]);
    } catch (error) {
      availability.failed(error);
    }
  });

  const cache = createQueryCache(client, {
    onChange() {
      onChange();
      void notePublished();
    },
    async onResult(query, params, json, isOutdated) {
      // The list names every image, whether a page shows it or not.
      if (query !== assetListQuery) onResult(json);
      await lastGood.remember(query, params, json);
      // It may name a document that the change withdrew.
      if (isOutdated) void notePublished();
    },
  });

  async function read(query: string, params: QueryParams): Promise<string> {
    try {
      if (!availability.outage()) return await withVisitorDeadline(cache.read(query, params));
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
    outage: availability.outage,
    hasCopies: async () => !(await lastGood.isEmpty()),
    isLive: cache.isLive,
    stop() {
      availability.stop();
      cache.stop();
    },
  };
}
