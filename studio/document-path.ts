import { isSlug, type SanityDocument } from 'sanity';
import { isFixedPath } from '../lib/fixed-paths';
import { documentPath } from '../lib/paths';

export function pathOf(document: SanityDocument | null | undefined): string | undefined {
  return document && isSlug(document.slug)
    ? documentPath({ _type: document._type, slug: document.slug.current })
    : undefined;
}

/** Asked of the published version: a draft passes through "/" as its address is typed, and a copy starts at its original's. */
export const isFixed = (published: SanityDocument | null) =>
  published?._type !== 'redirect' && isFixedPath(pathOf(published));
