import { loadContent } from '~/content/load.server';
import { toListing } from '../listing/listing';
import { loadDocument } from '../reading/load-document.server';
import { prepareReading } from '../reading/prepare.server';
import { closest } from '../reading/related';
import { guideQuery, guidesQuery } from './queries';
import { guideRules } from './rules';

export async function loadGuides(request: Request) {
  return { listing: toListing(await loadContent(request, guidesQuery), guideRules, request) };
}

export async function loadGuide(request: Request) {
  const [guide, guides] = await Promise.all([
    loadDocument(request, guideQuery),
    loadContent(request, guidesQuery),
  ]);
  return {
    guide: prepareReading(guide),
    related: closest(guide, guides, ({ tags, level }) => [...(tags ?? []), level]),
  };
}
