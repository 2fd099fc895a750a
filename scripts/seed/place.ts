import { isLibraryType, PAGE_TYPES } from '../../lib/document-types';
import { documentPath } from '../../lib/paths';
import { categoryId, idAt } from './authoring';
import type { Built } from './build';
import type { Source } from './load';

export const PATH_TYPES = [...PAGE_TYPES, 'redirect'];
const CATEGORY_TYPES = ['serviceCategory', 'postCategory', 'reportCategory'] as const;

/**
 * A document's seeded id, and the place that no other document may share: its path on the site, or a category's
 * type and slug, or a singleton's type.
 */
export function locate(_type: string, slug: string): { id: string; place: string } {
  if (PATH_TYPES.includes(_type) || isLibraryType(_type)) {
    const path = documentPath({ _type, slug });
    return { id: idAt(path), place: path };
  }
  const category = CATEGORY_TYPES.find((type) => type === _type);
  return category
    ? { id: categoryId(category, slug), place: `${category} ${slug}` }
    : { id: _type, place: _type };
}

/** A document's identity and none of its content, which is all that can be known without the schema. */
export function outline({ file, fields }: Source): Built {
  const slug = typeof fields.slug === 'string' ? fields.slug : '';
  const { id, place } = locate(fields._type, slug);
  return { file, place, slug, assets: [], document: { _id: id, _type: fields._type } };
}
