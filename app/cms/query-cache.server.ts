import type { QueryParams, SanityClient } from '@sanity/client';
import { LRUCache } from 'lru-cache';
import { READ_DEADLINE_MS } from './client.server';
import { watchContent } from './live-events.server';
import { pulseQuery, takePulse } from './pulse.server';

const MAX_BYTES = 32 * 1024 * 1024;
/** What the cache spends on an entry besides its text, so that a flood of tiny results is bounded too. */
const ENTRY_OVERHEAD_BYTES = 200;

export async function fetchJson(
  client: SanityClient,
  query: string,
  params: QueryParams,
  deadlineMs = READ_DEADLINE_MS,
): Promise<string> {
  const signal = AbortSignal.timeout(deadlineMs);
  const answer: unknown = await client.fetch(query, params, {
    signal,
    filterResponse: false,
    returnQuery: false,
  });
  // The client takes any 200 for an answer, and a proxy's own page would pass for "no such document".
  if (typeof answer !== 'object' || !answer || !('result' in answer))
    throw new Error('The answer holds no result');
  const json = JSON.stringify(answer.result ?? null);
  if (!/[[,]null[,\]]/.test(json)) return json;
  // The API stores null members in a list, which the generated types, and so the views, do not expect.
  return JSON.stringify(answer.result, (key, value) => {
    if (!Array.isArray(value)) return value;
    // A table's cell keeps its place, or the rest of its row would slide under the wrong columns.
    return key === 'cells' ? value.map((cell) => cell ?? '') : value.filter((member) => member !== null);
  });
}

const queryNumbers = new Map<string, number>();

/** The queries are few, and kilobytes long, so a key holds a number in place of the text. */
function keyOf(query: string, params: QueryParams): string {
  if (!queryNumbers.has(query)) queryNumbers.set(query, queryNumbers.size);
  return JSON.stringify([queryNumbers.get(query), params]);
}

type Options = {
  maxBytes?: number;
  pulseMs?: number;
  onChange?(): void;
  /** Sees each result before its caller does, and whether a change has overtaken it. */
  onResult?(query: string, params: QueryParams, json: string, overtaken: boolean): Promise<void>;
};

/** Query results, kept until the dataset changes. They are held as JSON, so each caller parses a copy of its own. */
export function createQueryCache(
  client: SanityClient,
  { maxBytes = MAX_BYTES, pulseMs, onChange, onResult }: Options = {},
) {
  const results = new LRUCache<string, string>({
    maxSize: maxBytes,
    sizeCalculation: (json, key) => Buffer.byteLength(json) + Buffer.byteLength(key) + ENTRY_OVERHEAD_BYTES,
  });
  const pending = new Map<string, Promise<string>>();
  let changes = 0;
  const watch = watchContent(client, () => {
    changes += 1;
    results.clear();
    pending.clear();
    onChange?.();
  });

  const stopPulse = takePulse(() => fetchJson(client, pulseQuery, {}), watch.renew, pulseMs);

  const peek = (query: string, params: QueryParams) =>
    watch.isLive() ? results.get(keyOf(query, params)) : undefined;

  async function fetchAndStore(query: string, params: QueryParams): Promise<string> {
    const key = keyOf(query, params);
    const changesBefore = changes;
    // An answer that was asked for before a change may already be out of date.
    const isCurrent = () => changes === changesBefore;
    try {
      const json = await fetchJson(client, query, params);
      await onResult?.(query, params, json, !isCurrent());
      if (isCurrent() && watch.isLive()) results.set(key, json);
      return json;
    } finally {
      if (isCurrent()) pending.delete(key);
    }
  }

  async function read(query: string, params: QueryParams = {}): Promise<string> {
    const known = peek(query, params) ?? pending.get(keyOf(query, params));
    if (known) return known;
    const request = fetchAndStore(query, params);
    if (watch.isLive()) pending.set(keyOf(query, params), request);
    return request;
  }

  return {
    ...watch,
    peek,
    read,
    changes: () => changes,
    stop() {
      stopPulse();
      watch.stop();
    },
  };
}
