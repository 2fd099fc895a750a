import { checkHealth } from '~/features/health/health.server';
import { isWarmingUp } from '~/startup/outage-copies.server';
import { NO_STORE } from '../../lib/cache-policies';

export async function loader() {
  const { canServe, ...health } = await checkHealth(isWarmingUp());
  // Not Response.json: remix-serve replaces Response with a version that lacks it.
  return new Response(JSON.stringify(health), {
    status: canServe ? 200 : 503,
    headers: { 'Content-Type': 'application/json', ...NO_STORE },
  });
}
