import type { QueryParams, SanityClient } from '@sanity/client';
import { LRUCache } from 'lru-cache';
import { type Answer, fetchAnswer, fetchJson } from './answer.server';
import { watchContent } from './live-events.server';
import { pulseQuery, takePulse } from './pulse.server';

const MAX_BYTES = 32 * 1024 * 1024;
/** What the cache spends on an entry besides its text, so that a flood of tiny results is bounded too. */
const ENTRY_OVERHEAD_BYTES = 250;
const TAG_BYTES = 40;

const queryNumbers = new Map<string, number>();

/** The queries are few, and kilobytes long, so a key holds a number in place of the text. */
export function keyOf(query: string, params: QueryParams): string {
  if (!queryNumbers.has(query)) queryNumbers.set(query, queryNumbers.size);
  return JSON.stringify([queryNumbers.get(query), params]);
}

/** `since` is the number of changes that had been heard when it was asked for. */
type Kept = Answer & { since: number };

function dropTouched(results: LRUCache<string, Kept>, touched: ReadonlySet<string>) {
  for (const [key, { tags }] of [...results.entries()])
    if (!tags || tags.some((tag) => touched.has(tag))) results.delete(key);
}

type Options = {
  maxBytes?: number;
  pulseMs?: number;
  onChange?(): void;
  /** Sees each result before its caller does, and whether a change has overtaken it. */
  onResult?(query: string, params: QueryParams, json: string, overtaken: boolean): Promise<void>;
};

/** Query results, kept until a change touches them. They are held as JSON, so each caller parses a copy of its own. */
export function createQueryCache(
  client: SanityClient,
  { maxBytes = MAX_BYTES, pulseMs, onChange, onResult }: Options = {},
) {
  const results = new LRUCache<string, Kept>({
    maxSize: maxBytes,
    sizeCalculation: ({ json, tags = [] }, key) =>
      Buffer.byteLength(json) + Buffer.byteLength(key) + tags.length * TAG_BYTES + ENTRY_OVERHEAD_BYTES,
  });
  const pending = new Map<string, Promise<string>>();
  let changes = 0;
  const watch = watchContent(client, (touched) => {
    changes += 1;
    if (touched) dropTouched(results, touched);
    else results.clear();
    pending.clear();
    onChange?.();
  });

  const stopPulse = takePulse(() => fetchJson(client, pulseQuery, {}), watch.renew, pulseMs);

  const peek = (query: string, params: QueryParams) =>
    watch.isLive() ? results.get(keyOf(query, params))?.json : undefined;

  async function fetchAndStore(query: string, params: QueryParams): Promise<string> {
    const key = keyOf(query, params);
    const changesBefore = changes;
    // An answer that was asked for before a change may already be out of date.
    const isCurrent = () => changes === changesBefore;
    try {
      const answer = await fetchAnswer(client, query, params);
      await onResult?.(query, params, answer.json, !isCurrent());
      if (isCurrent() && watch.isLive()) results.set(key, { ...answer, since: changes });
      return answer.json;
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
    /** Whether these results were all here after that many changes, and none has been dropped since. */
    areUntouched: (keys: string[], since: number) =>
      keys.every((key) => (results.get(key)?.since ?? Infinity) <= since),
    stop() {
      stopPulse();
      watch.stop();
    },
  };
}
