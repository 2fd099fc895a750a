import type { RequestHandler } from 'express';
import { isOwnOrigin } from './origins';
import { refuse } from './refusals';

/**
 * Refuses what another site's page posts. Remix has a check of its own, but it skips data requests, answers 500, and
 * believes X-Forwarded-Host from anyone. So that header is replaced by the host that was accepted here.
 */
export function refuseOtherOrigins(siteUrl: string): RequestHandler {
  return (request, response, next) => {
    const { origin, host } = request.headers;
    delete request.headers['x-forwarded-host'];
    if (origin === undefined || request.method === 'GET' || request.method === 'HEAD') return next();
    if (!isOwnOrigin(origin, { siteUrl, host }))
      return refuse(response, 403, 'Este pedido não partiu do próprio site e foi recusado.');
    request.headers['x-forwarded-host'] = new URL(origin).host;
    next();
  };
}
