import type { ServerOptions } from 'node:http';
import type { RequestHandler } from 'express';
import { refuse } from './refusals';

export const MAX_CONNECTIONS = 4096;
const BODY_DEADLINE_MS = 30_000;
const UPLOAD_PATH = /^\/v[\dX-]+\/assets\/(?:images|files)\/[\w-]+$/;

export const SERVER_LIMITS = {
  maxHeaderSize: 16 * 1024,
  headersTimeout: 10_000,
  /** Time for an editor's largest upload. Any other body has BODY_DEADLINE_MS. */
  requestTimeout: 300_000,
  /** How often Node looks for the two above. Its default would let the first run four times over. */
  connectionsCheckingInterval: 1000,
  /** Above the 60 s for which proxies commonly reuse a connection. Closing first would cost their visitors a 502. */
  keepAliveTimeout: 65_000,
} satisfies ServerOptions;

/** Ends a request whose body is still trickling in at the deadline. */
export function limitBodyTime(deadlineMs = BODY_DEADLINE_MS): RequestHandler {
  return (request, response, next) => {
    const hasBody = request.get('Transfer-Encoding') ?? Number(request.get('Content-Length'));
    if (!hasBody || UPLOAD_PATH.test(request.path)) return next();
    const timer = setTimeout(() => {
      if (request.complete) return;
      if (response.headersSent) request.socket.destroy();
      else refuse(response.set('Connection', 'close'), 408, 'O envio demorou demais.');
    }, deadlineMs).unref();
    request.once('end', () => clearTimeout(timer));
    next();
  };
}
