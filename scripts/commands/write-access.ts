import { ClientError, type SanityClient } from '@sanity/client';
import { errorCode, messageOf, OperatorError } from '../../lib/operator-error';
import { READ_DEADLINE_MS } from '../../lib/sanity-client.server';

/** No document has this id, so that the check changes nothing even where `dryRun` is ignored. */
const ABSENT_ID = 'write-access-check';

function explain(error: unknown, client: SanityClient): string {
  const { projectId, dataset, url, useProjectHostname } = client.config();
  const project = `project "${projectId}" (SANITY_PROJECT_ID)`;
  const status = error instanceof ClientError ? error.statusCode : undefined;
  if (status === 401) return `SANITY_WRITE_TOKEN was rejected. It must be a current token of ${project}.`;
  if (status === 403)
    return `SANITY_WRITE_TOKEN may not write to dataset "${dataset}". It needs the Editor role.`;

  const { origin } = new URL(url);
  if (status === 404) return `${origin} has no dataset "${dataset}" (SANITY_DATASET) in ${project}.`;

  const cause = errorCode(error) ?? messageOf(error);
  const setting = useProjectHostname ? 'SANITY_PROJECT_ID' : 'SANITY_API_HOST';
  return `Sanity's API cannot be reached at ${origin} (${cause}). Check ${setting} and the network.`;
}

/** Tries a write that changes nothing, so that a wrong setting is named before any work begins. */
export async function checkWriteAccess(client: SanityClient): Promise<void> {
  try {
    await client.withConfig({ timeout: READ_DEADLINE_MS }).delete(ABSENT_ID, { dryRun: true });
  } catch (error) {
    throw new OperatorError(explain(error, client));
  }
}
