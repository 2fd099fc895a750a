import { defineQuery } from 'groq';
import { dayOf } from '../../lib/format';
import { isPublic } from './fragments';

const MINUTE_MS = 60_000;

/** Its result changes with any write, and when a document reaches its date. */
export const pollQuery = defineQuery(`[
  count(*),
  *[defined(_updatedAt)] | order(_updatedAt desc)[0]{ _id, _rev },
  count(*[${isPublic}])
]`);

/**
 * Finds what no event announces: a date that has come, a new day, and a change missed by a stream that died in silence.
 * One small query a minute costs far less than letting every result expire as often. Gives a function that stops it.
 */
export function pollForChanges(
  ask: () => Promise<string>,
  onChange: () => void,
  everyMs = MINUTE_MS,
): () => void {
  let last: string | undefined;
  let timer: NodeJS.Timeout | undefined;

  function schedule() {
    // On the minute, since that is when posts are scheduled and days begin.
    timer = setTimeout(() => void poll(), everyMs - (Date.now() % everyMs)).unref();
  }

  async function poll() {
    const state = (await ask().catch(() => 'no answer')) + dayOf(new Date());
    if (!timer) return;
    schedule();
    if (state !== last) onChange();
    last = state;
  }

  schedule();
  return () => {
    clearTimeout(timer);
    timer = undefined;
  };
}
