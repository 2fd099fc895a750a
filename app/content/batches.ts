const BATCH_SIZE = 100;

const hashOf = (id: string) =>
  [...id].reduce((hash, letter) => (hash * 31 + letter.charCodeAt(0)) % 1_000_003, 0);

/**
 * Documents' ids in named batches of about a hundred. A document stays in its batch as others come and go, until their number
 * doubles or halves and all batches get new names. So the last good copies of the batches make up the whole site.
 */
export function inBatches(ids: string[]): Map<string, string[]> {
  const count = 2 ** Math.max(0, Math.ceil(Math.log2(ids.length / BATCH_SIZE)));
  const batches = new Map<string, string[]>();
  for (const id of ids) {
    const name = `${hashOf(id) % count}/${count}`;
    const members = batches.get(name) ?? [];
    members.push(id);
    batches.set(name, members);
  }
  return batches;
}
