import { getSettings } from '../settings.server';
import { securityHeaders } from './headers';

export function secure(response: Response): Response {
  for (const [name, value] of securityHeaders(getSettings().siteUrl))
    if (!response.headers.has(name)) response.headers.set(name, value);
  return response;
}
