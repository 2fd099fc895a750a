import { type ClientConfig, createClient, type SanityClient } from '@sanity/client';
import { API_VERSION } from '../../schemas/vocabularies/api-version';
import type { Settings } from '../settings.server';

/** The client's own defaults, five minutes and five retries, would leave a visitor waiting on a dead API. */
export const READ_DEADLINE_MS = 10_000;
const MAX_RETRIES = 2;

export type DatasetAddress = Pick<Settings['sanity'], 'projectId' | 'dataset' | 'apiHost'>;

/** A client for published content, unless the options say otherwise. It skips the CDN, which lags behind a change. */
export function createContentClient(
  { projectId, dataset, apiHost }: DatasetAddress,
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

/** Where the app finds its dataset. Our server gives the embedded lake an address before it loads the app. */
export function reachableDataset({ sanity }: Settings): Settings['sanity'] {
  if (!sanity.embedded) return sanity;
  throw new Error('This server has no embedded dataset: set SANITY_PROJECT_ID, or run "npm start" instead.');
}
