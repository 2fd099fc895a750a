import { SEARCH_PATH, STUDIO_PATH } from '../../../lib/paths';
import { SITEMAP_PATH } from './paths';

const CLOSED = [STUDIO_PATH, SEARCH_PATH];

export function writeRobots(siteUrl: string): string {
  // A rule is a prefix: a bare "/busca" would also hide an editor's page at /busca-de-ameacas.
  const rules = CLOSED.flatMap((path) => ['$', '/', '?'].map((end) => `Disallow: ${path}${end}`));
  return ['User-agent: *', ...rules, '', `Sitemap: ${siteUrl}${SITEMAP_PATH}`, ''].join('\n');
}
