import { type ClientConfig, createClient, type SanityClient } from '@sanity/client';
import { API_VERSION } from './api-version';
import type { Settings } from './settings.server';

/** The client's own defaults, five minutes and five retries, would leave a visitor waiting on a dead API. */
export const READ_DEADLINE_MS = 10_000;
const MAX_RETRIES = 2;

export type DatasetLocation = Pick<Settings['sanity'], 'projectId' | 'dataset' | 'apiHost'>;

/** A client for published content, unless the options say otherwise. It skips the CDN, which lags behind a change. */
export function createContentClient(
  { projectId, dataset, apiHost }: DatasetLocation,
  options: Pick<ClientConfig, 'token' | 'perspective' | 'timeout' | 'maxRetries'>,
): SanityClient {
  return createClient({
    projectId,
    dataset,
    ...(apiHost && { apiHost, useProjectHostname: false }),
    apiVersion: API_VERSION,
    useCdn: false,
    perspective: 'published',
    timeout: READ_DEADLINE_MS,
    maxRetries: MAX_RETRIES,
    ...options,
  });
}
