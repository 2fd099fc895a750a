import { ClientError, type SanityClient, ServerError } from '@sanity/client';
import { z } from 'zod';
import { storesIn } from '../../lib/data-layout.server';
import { errorCode } from '../../lib/operator-error';
import { createContentClient } from '../../lib/sanity-client.server';
import type { Settings } from '../../lib/settings.server';
import { reachEmbeddedDataset } from '../../server/embedded/dataset';
import { withEmbeddedStore } from './embedded-store';
import { Obstacle } from './finding';

export type Dataset = {
  name: string;
  settings: Settings;
  query<Shape>(shape: z.ZodType<Shape>, groq: string): Promise<Shape>;
};

function explain(error: unknown, { sanity }: Settings, client: SanityClient): Obstacle {
  const status = error instanceof ClientError || error instanceof ServerError ? error.statusCode : undefined;
  const cause = status ? `status ${status}` : (errorCode(error) ?? "its answer is not Sanity's");
  if (sanity.embedded) {
    return new Obstacle(
      `The embedded dataset cannot be read (${cause}).`,
      'Check that SANITY_DATASET is the one that the site runs with, and restart the site.',
    );
  }
  if (status === 401 || status === 403) {
    return new Obstacle(
      sanity.readToken ? 'SANITY_READ_TOKEN was rejected.' : 'It cannot be read without a token.',
      `Set SANITY_READ_TOKEN to a current token of project "${sanity.projectId}", with the Viewer role.`,
    );
  }
  const { origin } = new URL(client.config().url);
  const setting = sanity.apiHost ? 'SANITY_API_HOST' : 'SANITY_PROJECT_ID';
  return status === 404
    ? new Obstacle(`${origin} has no dataset "${sanity.dataset}".`, `Check SANITY_DATASET and ${setting}.`)
    : new Obstacle(`${origin} cannot be read (${cause}).`, `Check ${setting} and the network.`);
}

/** Reads as the site does: what is published, and never with the write token, which could see more. */
export function withDataset<Result>(
  settings: Settings,
  use: (dataset: Dataset) => Promise<Result>,
): Promise<Result> {
  const { sanity, dataDir } = settings;

  async function connect({ apiHost, readToken }: Pick<Settings['sanity'], 'apiHost' | 'readToken'>) {
    const client = createContentClient({ ...sanity, apiHost }, { token: readToken, maxRetries: 0 });
    const query: Dataset['query'] = async (shape, groq) => {
      try {
        return shape.parse(await client.fetch(groq));
      } catch (error) {
        throw explain(error, settings, client);
      }
    };
    await query(z.number(), 'count(*[0...1])');
    const name = `The ${sanity.embedded ? 'embedded' : 'hosted'} dataset "${sanity.dataset}"`;
    return use({ name, settings, query });
  }

  return sanity.embedded
    ? withEmbeddedStore(settings, storesIn(dataDir).lake, reachEmbeddedDataset, connect)
    : connect(sanity);
}
