const USUAL_MOST = 100;

const hashOf = (id: string) =>
  [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1_000_003, 0);

/**
 * Documents in named batches of about a hundred. A document stays in its batch as others come and go, so the last good
 * copies of the batches always make up the whole site.
 */
export function inBatches<Document extends { _id: string }>(documents: Document[]): Map<string, Document[]> {
  const count = 2 ** Math.max(0, Math.ceil(Math.log2(documents.length / USUAL_MOST)));
  const batches = new Map<string, Document[]>();
  for (const document of documents) {
    const name = `${hashOf(document._id) % count}/${count}`;
    const members = batches.get(name) ?? [];
    members.push(document);
    batches.set(name, members);
  }
  return batches;
}
