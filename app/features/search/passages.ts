/** The fields that a visitor reads, at any depth. The others hold ids, options and addresses. */
const READ_FIELDS = new Set(
  'answer audience caption cells code description details excerpt headline highlights intro keyPoints lead points prerequisites question tags title topics value'.split(
    ' ',
  ),
);
/** Text that describes a link or is meant for search engines is not this page's own. */
const SKIPPED_FIELDS = new Set(['related', 'seo']);

function spanText(span: unknown): string {
  return typeof span === 'object' && span !== null && 'text' in span && typeof span.text === 'string'
    ? span.text
    : '';
}

/** Every piece of text in a stored document, whatever sections it is built from. A paragraph stays whole. */
export function passagesOf(node: unknown, field = ''): string[] {
  if (typeof node === 'string') return READ_FIELDS.has(field) ? [node] : [];
  if (typeof node !== 'object' || node === null || SKIPPED_FIELDS.has(field)) return [];
  if (Array.isArray(node)) return node.flatMap((item) => passagesOf(item, field));
  // It speaks of another document, which is found by itself once it is due.
  if ('_type' in node && node._type === 'featuredGuide') return [];
  if ('children' in node && Array.isArray(node.children)) return [node.children.map(spanText).join('')];
  return Object.entries(node).flatMap(([name, value]) => passagesOf(value, name));
}
