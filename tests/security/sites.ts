import { once } from 'node:events';
import { type OutgoingHttpHeaders, request } from 'node:http';
import { text } from 'node:stream/consumers';
import { afterAll, beforeAll } from 'vitest';
import { type Site, startSite } from '../support/site';

export const READ_TOKEN = 'read-token-for-tests';

type Variables = Record<string, string>;

/** For a file's tests: our server on the embedded lake, and plain remix-serve with that lake as its hosted dataset. */
export function withBothServers(env: Variables = {}, hostedEnv: Variables = {}) {
  const sites: Partial<Record<'embedded' | 'hosted', Site>> = {};
  beforeAll(async () => {
    const shared = { SANITY_READ_TOKEN: READ_TOKEN, ...env };
    sites.embedded = await startSite({ env: shared });
    sites.hosted = await startSite({
      command: 'serve',
      // It has no Supabase to store leads in.
      env: {
        ...shared,
        LEADS: 'off',
        SANITY_PROJECT_ID: 'abc12345',
        SANITY_API_HOST: sites.embedded.origin,
        ...hostedEnv,
      },
    });
  });
  afterAll(async () => {
    await sites.hosted?.stop();
    await sites.embedded?.stop();
  });
  return sites;
}

type Options = { method?: string; headers?: OutgoingHttpHeaders; body?: string };

/** Unlike `fetch`, it sends the path and the Host header as they are written. */
export async function send({ origin }: Site, path: string, { body, ...options }: Options = {}) {
  const [response] = await once(request(origin, { path, agent: false, ...options }).end(body), 'response');
  const { date: _date, ...headers } = response.headers;
  return { status: response.statusCode, headers, body: await text(response) };
}
