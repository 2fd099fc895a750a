import { isIPv6 } from 'node:net';
import type { Settings } from '../lib/settings.server';

/** The site's configured origin, and the Host header of the request at hand. */
export type Home = { siteUrl?: string; host?: string };

/**
 * An origin is ours if it is SITE_URL, or the very host that the browser addressed, as with localhost and 127.0.0.1.
 * Another site's page can forge neither header, and a name of its own that points here gets none of our cookies.
 */
export function isOwnOrigin(origin: string | undefined, { siteUrl, host }: Home): boolean {
  if (!origin || !/^https?:/.test(origin) || !URL.canParse(origin)) return false;
  const url = new URL(origin);
  if (url.origin !== origin) return false;
  // Anyone on the network can serve the plain-http twin of an https site.
  if (siteUrl?.startsWith('https:') && new URL(siteUrl).host === url.host) return origin === siteUrl;
  return origin === siteUrl || url.host === host;
}

/** Where this machine reaches the site, with neither DNS nor a proxy. */
export function localOrigin({ host, port }: Settings): string {
  const reachable = { '0.0.0.0': '127.0.0.1', '::': '::1' }[host] ?? host;
  return `http://${isIPv6(reachable) ? `[${reachable}]` : reachable}:${port}`;
}
