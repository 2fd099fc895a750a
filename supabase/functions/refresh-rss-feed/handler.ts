import { createHash } from 'node:crypto';
import { type Answer, answerTo } from './answer.ts';
import { type Outcome, refresh, type RefreshOptions } from './refresh.ts';

type HandlerOptions = RefreshOptions & { acceptedKeys: string[] };

/** Keys are compared by digest, so that the time a comparison takes says nothing about them. */
const digest = (key: string) => createHash('sha256').update(key).digest('hex');

const reply = ({ status, message }: Answer, headers: Record<string, string> = {}) =>
  Response.json({ message }, { status, headers: { 'Cache-Control': 'no-store', ...headers } });

/** The function `refresh-rss-feed`, as it runs both on hosted Supabase and embedded. */
export function createHandler({ acceptedKeys, ...options }: HandlerOptions) {
  const accepted = new Set(acceptedKeys.map(digest));
  let running: Promise<Outcome> | undefined;

  /**
   * The database lets one caller fetch, whichever instance it reaches. Callers that reach the same instance
   * meanwhile wait for that fetch, so that their list has its items when it reloads.
   */
  function join(): Promise<Outcome> {
    return (running ??= refresh(options).finally(() => (running = undefined)));
  }

  return async (request: Request): Promise<Response> => {
    if (request.method !== 'POST') return reply({ status: 405, message: 'Use POST.' }, { Allow: 'POST' });
    if (!accepted.has(digest(request.headers.get('apikey') ?? '')))
      return reply({ status: 401, message: 'Envie uma chave do projeto no cabeçalho apikey.' });
    try {
      return reply(answerTo(await join()));
    } catch (error) {
      options.warn('The news could not be stored', { cause: String(error) });
      return reply({ status: 500, message: 'Não foi possível gravar as notícias.' });
    }
  };
}
