import { randomUUID } from 'node:crypto';
import type { Reader } from './content.server';

/**
 * Remix gives each loader a copy of the request, so a header tells whose a read is. AsyncLocalStorage would need none,
 * but on Node 20 it adds 10 to 20% to every render.
 */
const RENDER_HEADER = 'x-render';

type Reads = { keys: Set<string>; isWhole: boolean };

const running = new Map<string | null, Reads>();

const readsOf = (reader: Reader) =>
  typeof reader === 'string' ? undefined : running.get(reader.headers.get(RENDER_HEADER));

export const noteRead = (reader: Reader, key: string) => void readsOf(reader)?.keys.add(key);

/** For content that is held outside the query cache, so that no key stands for it. */
export function noteUnlistedRead(reader: Reader): void {
  const reads = readsOf(reader);
  if (reads) reads.isWhole = false;
}

/** Lists the queries read for a request that has these headers. There is no list if it would not tell the whole story. */
export async function listReads<Result>(
  render: (headers: Record<string, string>) => Promise<Result>,
): Promise<{ result: Result; reads: string[] | undefined }> {
  const [id, reads] = [randomUUID(), { keys: new Set<string>(), isWhole: true }];
  running.set(id, reads);
  const result = await render({ [RENDER_HEADER]: id }).finally(() => running.delete(id));
  return { result, reads: reads.isWhole && reads.keys.size > 0 ? [...reads.keys] : undefined };
}
