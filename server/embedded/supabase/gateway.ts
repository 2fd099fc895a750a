import { setTimeout as delay } from 'node:timers/promises';
import express, { type Express, type Request } from 'express';
import { errorCode, messageOf } from '../../../lib/operator-error';
import { NOT_READY } from '../../../lib/supabase-client.server';
import type { Call } from './messages';
import type { DatabaseThread } from './thread';

const MAX_BODY = '16mb';
/** Under the news page's own deadline, so that it hears "not yet" and does not give up. */
const READ_WAIT_MS = 2_000;

const isRead = (method: string) => method === 'GET' || method === 'HEAD';

const asCall = ({ method, url, headers, body }: Request): Call => ({
  method,
  path: url,
  headers: Object.entries(headers).map(([name, value]) => [name, String(value)]),
  body: body instanceof Uint8Array && !isRead(method) ? new Uint8Array(body) : null,
});

/** Supabase's HTTP API, answered by the thread. A write waits for the database to open; a read does not wait long. */
export function gateway(thread: DatabaseThread): Express {
  return express().use(express.raw({ type: () => true, limit: MAX_BODY }), async (request, response) => {
    try {
      const answer = thread.call(asCall(request));
      const mayGiveUp = thread.state === 'opening' && isRead(request.method);
      const reply = await (mayGiveUp ? Promise.race([answer, delay(READ_WAIT_MS)]) : answer);
      if (reply) response.writeHead(reply.status, Object.fromEntries(reply.headers)).end(reply.body);
      else response.status(503).json({ code: NOT_READY, message: 'The database is starting.' });
    } catch (error) {
      response.status(503).json({ code: errorCode(error), message: messageOf(error) });
    }
  });
}
