import type { RequestHandler } from 'express';
import { isOwnOrigin } from './origins';
import { refuse } from './refusals';

const WITH_PORT = /^(?:\[(.+)\](?::\d+)?|([\d.]+):\d+)$/;

/** Some proxies add the caller's port to its address, which would make each connection a new caller to a rate limit. */
export const dropForwardedPorts: RequestHandler = (request, _response, next) => {
  const addresses = request.get('X-Forwarded-For')?.split(',');
  if (addresses)
    request.headers['x-forwarded-for'] = addresses.map((one) => one.trim().replace(WITH_PORT, '$1$2')).join();
  next();
};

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
