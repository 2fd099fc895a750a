import { createHash } from 'node:crypto';
import type { RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import { RateLimiterMemory } from 'rate-limiter-flexible';
import { networkOf } from '../lib/ip-network';
import { limiterKey } from '../lib/limiter-key.server';
import { refuse } from './refusals';

/** About twice what it takes to see every image of the seeded site, in every size. */
export const NEW_IMAGES_PER_CALLER = 600;
const WINDOW_SECONDS = 600;
const MAX_REMEMBERED = 20_000;

/** What the site draws or resizes, and the lake's own renditions. */
const COMPUTED_IMAGE = /^\/(?:media\/(?!files\/)|images\/)/i;

/**
 * Any size of any image, and a cover for any slug, can be asked for, and each new one costs an encoding. So a caller
 * has a budget of new URLs. One that was served lately is free, being cached, so the site's own images stay up.
 */
export function limitNewImages(): RequestHandler {
  const budget = new RateLimiterMemory({ points: NEW_IMAGES_PER_CALLER, duration: WINDOW_SECONDS });
  const served = new LRUCache<string, true>({ max: MAX_REMEMBERED, ttl: WINDOW_SECONDS * 1000 });

  return (request, response, next) => {
    // As the app will read it, with dot segments and backslashes resolved.
    const { pathname, search } = new URL(`http://site${request.url}`);
    if (!COMPUTED_IMAGE.test(pathname) && !COMPUTED_IMAGE.test(request.path)) return next();
    const key = createHash('sha256').update(pathname).update(search).digest('base64');
    if (served.has(key)) return next();

    response.once('finish', () => [200, 304].includes(response.statusCode) && served.set(key, true));
    budget.consume(limiterKey(networkOf(request.ip))).then(
      () => next(),
      ({ msBeforeNext }: { msBeforeNext: number }) => {
        response.set('Retry-After', String(Math.ceil(msBeforeNext / 1000)));
        refuse(response, 429, 'Muitas imagens novas em pouco tempo. Tente de novo em alguns minutos.');
      },
    );
  };
}
