import type { Server } from 'node:http';
import compression from 'compression';
import type { Settings } from '../app/settings.server';
import { STUDIO_PATH } from '../schemas/vocabularies/paths';
import { drainable, isEventStream } from './drain';
import type { EmbeddedDataset } from './embedded/dataset';
import type { EmbeddedSupabase } from './embedded/supabase';
import { scheduleRefresh } from './embedded/supabase/schedule';
import { createExpressServer } from './express-server';
import { dropForwardedPorts, refuseOtherOrigins } from './forwarded';
import type { Frontend } from './frontend';
import { limitNewImages } from './image-budget';
import { listen } from './listen';
import { answerFailure, refuseMalformed } from './refusals';
import { limitBodyTime, MAX_CONNECTIONS, SERVER_LIMITS } from './request-limits';
import { fillSecurityHeaders } from './security-headers';
import { studioFiles } from './studio';
import { acceptUpgrades } from './upgrades';

type EmbeddedServices = { dataset?: EmbeddedDataset; supabase?: EmbeddedSupabase };

type LoadFrontend = (server: Server, settings: Settings) => Promise<Frontend>;

/** Opens the site's port. Gives a function that finishes the requests in flight and closes it. */
export async function serveSite(
  settings: Settings,
  loadFrontend: LoadFrontend,
  { dataset, supabase }: EmbeddedServices,
): Promise<() => Promise<void>> {
  // The app reads its settings by itself, and takes each embedded service for a hosted one.
  if (dataset) {
    process.env.SANITY_API_HOST = dataset.apiHost;
    process.env.SANITY_READ_TOKEN = dataset.readToken;
  }
  globalThis.embeddedServices = { dataset: Boolean(dataset), supabaseState: supabase?.state };
  if (supabase) {
    process.env.SUPABASE_URL = supabase.url;
    process.env.SUPABASE_PUBLISHABLE_KEY = supabase.publishableKey;
    process.env.SUPABASE_SECRET_KEY = supabase.secretKey;
  }

  const { app, server } = createExpressServer(SERVER_LIMITS);
  app.set('trust proxy', settings.trustedProxies);
  server.maxConnections = MAX_CONNECTIONS;
  if (dataset) acceptUpgrades(server, dataset.upgrade);
  const frontend = await loadFrontend(server, settings);

  app.use(fillSecurityHeaders(settings.siteUrl));
  app.use(limitBodyTime(), refuseMalformed, dropForwardedPorts, limitNewImages());
  // The compressor holds small writes back, and an event must leave at once.
  app.use(
    compression({
      filter: (request, response) => !isEventStream(response) && compression.filter(request, response),
    }),
  );
  if (dataset) app.use(dataset.router);
  app.use(STUDIO_PATH, await studioFiles(settings));
  app.use(refuseOtherOrigins(settings.siteUrl), frontend.handlers);
  app.use(answerFailure);

  server.on(
    'request',
    (request, response) => frontend.answerHit?.(request, response) || app(request, response),
  );
  const drain = drainable(server);
  await listen(server, settings);
  const stopRefreshing = supabase && scheduleRefresh(supabase, settings.news.refreshMinutes);
  return async () => {
    stopRefreshing?.();
    await drain();
    await frontend.close?.();
  };
}
