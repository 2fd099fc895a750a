import { setFlagsFromString } from 'node:v8';
import { App } from '@supabase/lite';
import { createPgliteConnection } from '@supabase/lite/pglite';
import pLimit from 'p-limit';
import { type Dump, loadDump, takeDump } from './dump';
import type { Keys } from './keys';

const TIMESTAMPTZ = 1184;
const MAX_WAITING = 500;

/** Postgres writes `2025-03-10 12:15:00+00`, where hosted Supabase answers in ISO 8601. */
const asIso = (timestamp: string) => timestamp.replace(' ', 'T').replace(/[+-]\d\d$/, '$&:00');

/**
 * Postgres aborts when it cannot write its log, as on a full disk, and PGlite then calls it again in a loop that never
 * ends. Ending the thread fails the requests that wait, and the next one opens the database anew, which recovers it.
 */
const exitOnAbort = {
  name: 'exit-on-abort',
  setup: async (_database: unknown, options: object) => ({
    emscriptenOpts: {
      ...options,
      onAbort() {
        console.error('The embedded database stopped. Is the disk full?');
        process.exit(1);
      },
    },
  }),
};

/** The only module that uses `@supabase/lite`, which is alpha. */
export async function openLite(directory: string, keys: Keys) {
  // Optimising Postgres's WebAssembly doubles the time to open and takes 80 MB, and these queries are small.
  setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');
  const connection = await createPgliteConnection({
    url: directory,
    pgliteOptions: { parsers: { [TIMESTAMPTZ]: asIso }, extensions: { exitOnAbort } },
  });
  // Left alone, a database that could not start answers 404 to everything, for good.
  await connection.driver.waitReady;
  const app = new App({
    connection,
    auth: {
      enabled: true,
      jwt_secret: keys.jwtSecret,
      publishable_key: keys.publishableKey,
      secret_key: keys.secretKey,
    },
  });
  // Requests share one connection, so two at once would run under each other's role, past row-level security.
  const queue = pLimit(1);

  return {
    async fetch(request: Request): Promise<Response> {
      if (queue.pendingCount >= MAX_WAITING)
        return Response.json({ message: 'Too many requests are waiting.' }, { status: 503 });
      return queue(async () => app.fetch(request));
    },

    /** Applies what is pending in `supabase/migrations`, under the working directory. */
    async migrate(): Promise<void> {
      // The module holds telemetry code.
      process.env.DO_NOT_TRACK = '1';
      const { applyPendingMigrations } = await import('@supabase/lite/cli');
      await applyPendingMigrations(app);
    },

    dump: () => queue(() => connection.driver.transaction(takeDump)),
    load: (dump: Dump) => queue(() => connection.driver.transaction((sql) => loadDump(sql, dump))),

    close: () => queue(() => connection.close()),
  };
}
