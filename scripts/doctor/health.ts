import { z } from 'zod';
import { errorCode } from '../../lib/operator-error';
import type { Settings } from '../../lib/settings.server';
import { localOrigin } from '../../server/origins';

const DEADLINE_MS = 10_000;

const health = z.object({
  status: z.enum(['ok', 'degraded', 'starting', 'unavailable']),
  services: z.object({}),
});

/** Asks at HOST and PORT, because before a launch SITE_URL may still lead to the site that this one replaces. */
export async function healthOfSite(settings: Settings) {
  try {
    const response = await fetch(`${localOrigin(settings)}/healthz`, {
      redirect: 'manual',
      signal: AbortSignal.timeout(DEADLINE_MS),
    });
    return health.parse(await response.json()).status;
  } catch (error) {
    return error instanceof Error && errorCode(error.cause) === 'ECONNREFUSED' ? 'stopped' : 'unknown';
  }
}
