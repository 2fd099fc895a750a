// Postgres and the feed parser compute for up to seconds at a time, which on the main thread would hold up every page.
import { hash } from 'node:crypto';
import { parentPort, workerData } from 'node:worker_threads';
import { DUMP_PATH } from './dump';
import { explain, failureFrom } from './failure';
import { openLite } from './lite';
import type { Call, FromThread, Reply, ThreadSettings, ToThread } from './messages';

const ORIGIN = 'http://embedded.invalid';
const FUNCTION_PATH = '/functions/v1/refresh-rss-feed';

const { database, keys, news }: ThreadSettings = workerData;
const send = (message: FromThread) => parentPort?.postMessage(message);
const warn = (message: string, details: object) => send({ type: 'warning', message, details });
const lite = await openLite(database, keys, {
  warn,
  stop(failure) {
    send({ type: 'failure', failure });
    process.exit(1);
  },
});

async function loadFunction() {
  const { createSupabaseClient } = await import('../../../lib/supabase-client.server');
  const { createHandler } = await import('../../../supabase/functions/refresh-rss-feed/handler');
  return createHandler({
    ...news,
    acceptedKeys: [keys.publishableKey, keys.secretKey],
    database: createSupabaseClient(ORIGIN, keys.secretKey, (url, init) => lite.fetch(new Request(url, init))),
    warn,
  });
}

let refreshFunction: ReturnType<typeof loadFunction> | undefined;

async function answerDump({ headers }: Request): Promise<Response> {
  // Comparing digests takes a time that says nothing about the key.
  if (hash('sha256', headers.get('apikey') ?? '') !== hash('sha256', keys.secretKey))
    return Response.json({ message: 'The secret key is required.' }, { status: 401 });
  try {
    return Response.json(await lite.dump());
  } catch (error) {
    return Response.json(
      { message: `The embedded database cannot be read: ${explain(failureFrom(error))}` },
      { status: 500 },
    );
  }
}

/** `@supabase/lite` runs no functions. Its sign-up and its dashboard are not wanted. */
async function route(request: Request): Promise<Response> {
  const { pathname } = new URL(request.url);
  if (pathname === FUNCTION_PATH) return (await (refreshFunction ??= loadFunction()))(request);
  if (pathname === DUMP_PATH) return answerDump(request);
  if (pathname.startsWith('/rest/v1/')) return lite.fetch(request);
  return Response.json({ message: 'Not found.' }, { status: 404 });
}

async function answer({ path, ...init }: Call): Promise<Reply> {
  const response = await route(new Request(ORIGIN + path, init));
  return {
    status: response.status,
    headers: [...response.headers],
    body: new Uint8Array(await response.arrayBuffer()),
  };
}

parentPort?.on('message', async (message: ToThread) => {
  if (message.type === 'call')
    return send({ type: 'reply', id: message.id, reply: await answer(message.call) });
  await lite.close();
  process.exit();
});
