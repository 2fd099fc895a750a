import { join } from 'node:path';
import type { ClientReturn, QueryParams } from '@sanity/client';
import { getSettings } from '../settings.server';
import { createContentClient, reachableDataset } from './client.server';
import { stopOnShutdown } from './live-events.server';
import { siteSpares } from './media/spares.server';
import { createLastGood } from './outage/last-good.server';
import { createRemoteContent } from './outage/remote-content.server';
import { createQueryCache } from './query-cache.server';

const LAST_GOOD_DIRECTORY = 'last-good';

function openContent() {
  const settings = getSettings();
  const dataset = reachableDataset(settings);
  const client = createContentClient(dataset, { token: dataset.readToken });
  if (globalThis.embeddedServices?.dataset) return createQueryCache(client);
  const lastGood = createLastGood(join(settings.dataDir, LAST_GOOD_DIRECTORY), dataset);
  return createRemoteContent(client, lastGood, (json) => siteSpares()?.keepThoseIn(json));
}

declare global {
  /** Vite evaluates this module again on a hot reload, and there must be only one subscription. */
  var publishedContent: ReturnType<typeof openContent> | undefined;
}

function content() {
  if (!globalThis.publishedContent) stopOnShutdown((globalThis.publishedContent = openContent()));
  return globalThis.publishedContent;
}

/** The result of a query over published content, or its last good one during an outage. The caller may change it. */
export async function fetchContent<const Query extends string>(
  query: Query,
  params: QueryParams = {},
): Promise<ClientReturn<Query>> {
  return JSON.parse(await content().read(query, params));
}

export const receivesLiveEvents = () => content().isLive();

/**
 * What was made from content holds for as long as this stays the same. It is undefined while a change could go unheard,
 * and during an outage, so that nothing made from a last good copy outlives it.
 */
export function contentVersion(): number | undefined {
  return content().isLive() && !isDatasetDown() ? content().changes() : undefined;
}

/** Whether what was made from these reads at an earlier version still holds. */
export const areUntouched = (reads: string[], version: number) => content().areUntouched(reads, version);

/** What only a dataset in another process has: outages, and copies against them. */
export function remoteContent() {
  const published = content();
  return 'availability' in published ? published : undefined;
}

export const isDatasetDown = () => Boolean(remoteContent()?.availability.outage());
