import type { SanityClient } from '@sanity/client';
import { OperatorError } from '../../lib/operator-error';
import { createContentClient } from '../../lib/sanity-client.server';
import type { Settings } from '../../lib/settings.server';
import { patientRequester } from './patient-requester';
import { checkWriteAccess } from './write-access';

/** How long the API may stay silent, as it does while it commits a large write or reads an image. */
const WRITE_DEADLINE_MS = 60_000;

type Task = (client: SanityClient) => Promise<void>;

const clientFor = (sanity: Settings['sanity'], token: string) =>
  createContentClient(sanity, { token, perspective: 'raw', timeout: WRITE_DEADLINE_MS }).withConfig({
    requester: patientRequester(WRITE_DEADLINE_MS),
  });

async function withDataset(settings: Settings, task: (sanity: Settings['sanity']) => Promise<void>) {
  if (!settings.sanity.embedded) return task(settings.sanity);

  const { reachEmbeddedDataset } = await import('../../server/embedded/dataset');
  const { apiHost, readToken, writeToken, close } = await reachEmbeddedDataset(settings);
  try {
    await task({ ...settings.sanity, apiHost, readToken, writeToken });
  } finally {
    await close();
  }
}

/** Runs a task with a client that sees the drafts of the configured dataset, embedded or hosted. */
export function withReader(settings: Settings, purpose: string, task: Task): Promise<void> {
  return withDataset(settings, async (sanity) => {
    const token = sanity.readToken ?? sanity.writeToken;
    if (token) return task(clientFor(sanity, token));
    throw new OperatorError(
      `SANITY_READ_TOKEN must be set to ${purpose} project "${sanity.projectId}". It needs the Viewer role.`,
    );
  });
}

/** The same, with a client that has been seen to write. */
export function withWriter(settings: Settings, purpose: string, task: Task): Promise<void> {
  return withDataset(settings, async (sanity) => {
    if (!sanity.writeToken) {
      throw new OperatorError(
        `SANITY_WRITE_TOKEN must be set to ${purpose} project "${sanity.projectId}". It needs the Editor role.`,
      );
    }
    const client = clientFor(sanity, sanity.writeToken);
    await checkWriteAccess(client);
    await task(client);
  });
}
