import type { QueryParams, SanityClient } from '@sanity/client';
import { LRUCache } from 'lru-cache';
import { fetchJson } from './fetch-json.server';
import { watchLiveEvents } from './live-events.server';
import { pollForChanges, pollQuery } from './poll.server';

const MAX_BYTES = 32 * 1024 * 1024;
/** What the cache spends on an entry besides its text, so that a flood of tiny results is bounded too. */
const ENTRY_OVERHEAD_BYTES = 250;

const queryNumbers = new Map<string, number>();

/** The queries are few, and kilobytes long, so a key holds a number in place of the text. */
function keyOf(query: string, params: QueryParams): string {
  if (!queryNumbers.has(query)) queryNumbers.set(query, queryNumbers.size);
  return JSON.stringify([queryNumbers.get(query), params]);
}

type Options = {
  maxBytes?: number;
  pollMs?: number;
  onChange(): void;
  /** Sees each result before its caller does, and whether content changed while it was on its way. */
  onResult?(query: string, params: QueryParams, json: string, isOutdated: boolean): Promise<void>;
};

/** Query results, as JSON, until published content changes. While a change could go unheard, nothing is cached. */
export function createQueryCache(
  client: SanityClient,
  { maxBytes = MAX_BYTES, pollMs, onChange, onResult }: Options,
) {
  const results = new LRUCache<string, string>({
    maxSize: maxBytes,
    sizeCalculation: (json, key) => Buffer.byteLength(json) + Buffer.byteLength(key) + ENTRY_OVERHEAD_BYTES,
  });
  /** The queries that were sent since the last change, and have not been answered yet. */
  let pending = new Map<string, Promise<string>>();

  const events = watchLiveEvents(client, () => {
    results.clear();
    pending = new Map();
    onChange();
  });
  const stopPolling = pollForChanges(() => fetchJson(client, pollQuery), events.renew, pollMs);

  async function fetchAndStore(key: string, query: string, params: QueryParams): Promise<string> {
    const pendingWhenSent = pending;
    try {
      const json = await fetchJson(client, query, params);
      await onResult?.(query, params, json, pending !== pendingWhenSent);
      if (pending === pendingWhenSent && events.isLive()) results.set(key, json);
      return json;
    } finally {
      pendingWhenSent.delete(key);
    }
  }

  async function read(query: string, params: QueryParams = {}): Promise<string> {
    const key = keyOf(query, params);
    const known = results.get(key) ?? pending.get(key);
    if (known) return known;
    const request = fetchAndStore(key, query, params);
    if (events.isLive()) pending.set(key, request);
    return request;
  }

  return {
    ...events,
    read,
    stop() {
      stopPolling();
      events.stop();
    },
  };
}
