import { AsyncLocalStorage } from 'node:async_hooks';

type Reads = { keys: Set<string>; isWhole: boolean };

const current = new AsyncLocalStorage<Reads>();
let running = 0;

export const noteRead = (key: string) => void current.getStore()?.keys.add(key);

/** For content that is held outside the query cache, so that no key stands for it. */
export function noteUnlistedRead(): void {
  const reads = current.getStore();
  if (reads) reads.isWhole = false;
}

/** Runs `work`, and lists the queries that it read. There is no list if it could not tell all that the work rests on. */
export async function listReads<Result>(
  work: () => Promise<Result>,
): Promise<{ result: Result; reads: string[] | undefined }> {
  const reads: Reads = { keys: new Set(), isWhole: true };
  running += 1;
  try {
    const result = await current.run(reads, work);
    return { result, reads: reads.isWhole && reads.keys.size > 0 ? [...reads.keys] : undefined };
  } finally {
    // While it is on, Node calls a hook for every request, those answered from the page cache too.
    if (--running === 0) current.disable();
  }
}
