import { securityHeaders } from '../../lib/security-headers';
import { getSettings } from '../settings.server';

export function secure(response: Response): Response {
  for (const [name, value] of securityHeaders(getSettings().siteUrl))
    if (!response.headers.has(name)) response.headers.set(name, value);
  return response;
}
