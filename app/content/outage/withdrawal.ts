import { defineQuery } from 'groq';
import { isRoutedType } from '../../../lib/document-types';
import { linkTarget } from '../fragments';

export const publishedQuery = defineQuery(`*[_type in $routedTypes || _type == "redirect"]{ ${linkTarget} }`);

/** Every query names a document, whether it shows it or links to it, by its type and its slug. */
function documentNameOf(value: unknown): string | undefined {
  if (typeof value !== 'object' || !value || !('_type' in value) || !('slug' in value)) return undefined;
  const { _type, slug } = value;
  const hasPath = _type === 'redirect' || isRoutedType(String(_type));
  return hasPath && typeof slug === 'string' ? `${_type}:${slug}` : undefined;
}

export function documentNamesIn(json: string): string[] {
  const found: string[] = [];
  JSON.parse(json, (_, value: unknown) => {
    const name = documentNameOf(value);
    if (name) found.push(name);
    return value;
  });
  return found;
}

/** A result as it would be without the documents that are no longer published: gone from lists, and null elsewhere. */
export function withoutWithdrawn(json: string, published: ReadonlySet<string>): string {
  return JSON.stringify(
    JSON.parse(json, (_, value: unknown) => {
      if (Array.isArray(value)) return value.filter((member) => member !== null);
      const name = documentNameOf(value);
      return name && !published.has(name) ? null : value;
    }),
  );
}
