import { defineQuery } from 'groq';
import { address } from '../fragments';

const ADDRESSED_TYPES = new Set(['page', 'service', 'post', 'report', 'guide', 'course', 'redirect']);

export const publishedQuery = defineQuery(
  `*[_type in ["page", "service", "post", "report", "guide", "course", "redirect"]]{ ${address} }`,
);

/** Every query names a document, whether it shows it or links to it, by its type and its slug. */
function addressOf(value: unknown): string | undefined {
  if (typeof value !== 'object' || !value || !('_type' in value) || !('slug' in value)) return undefined;
  const { _type, slug } = value;
  return ADDRESSED_TYPES.has(String(_type)) && typeof slug === 'string' ? `${_type}:${slug}` : undefined;
}

export function addressesIn(json: string): string[] {
  const found: string[] = [];
  JSON.parse(json, (_, value: unknown) => {
    const name = addressOf(value);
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
      const name = addressOf(value);
      return name && !published.has(name) ? null : value;
    }),
  );
}
