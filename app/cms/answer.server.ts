import type { QueryParams, SanityClient } from '@sanity/client';
import { z } from 'zod';
import { READ_DEADLINE_MS } from './client.server';

/** `tags` are Sanity's sync tags: an event that names one outdates the result. Without them, any event may. */
export type Answer = { json: string; tags: string[] | undefined };

export const syncTags = z.array(z.string()).min(1).optional().catch(undefined);

function asJson(result: unknown): string {
  const json = JSON.stringify(result ?? null);
  if (!/[[,]null[,\]]/.test(json)) return json;
  // The API stores null members in a list, which the generated types, and so the views, do not expect.
  return JSON.stringify(result, (key, value) => {
    if (!Array.isArray(value)) return value;
    // A table's cell keeps its place, or the rest of its row would slide under the wrong columns.
    return key === 'cells' ? value.map((cell) => cell ?? '') : value.filter((member) => member !== null);
  });
}

export async function fetchAnswer(
  client: SanityClient,
  query: string,
  params: QueryParams,
  deadlineMs = READ_DEADLINE_MS,
): Promise<Answer> {
  const signal = AbortSignal.timeout(deadlineMs);
  const answer: unknown = await client.fetch(query, params, {
    signal,
    filterResponse: false,
    returnQuery: false,
  });
  // The client takes any 200 for an answer, and a proxy's own page would pass for "no such document".
  if (typeof answer !== 'object' || !answer || !('result' in answer))
    throw new Error('The answer holds no result');
  return { json: asJson(answer.result), tags: syncTags.parse(Reflect.get(answer, 'syncTags')) };
}

export const fetchJson = async (...question: Parameters<typeof fetchAnswer>) =>
  (await fetchAnswer(...question)).json;
