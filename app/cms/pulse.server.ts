import { defineQuery } from 'groq';
import { dayOf } from '../ui/format';

const PULSE_MS = 60_000;

/** Changes with any write, and when a post reaches its date. */
export const pulseQuery = defineQuery(`[
  count(*),
  *[defined(_updatedAt)] | order(_updatedAt desc)[0]{ _id, _rev },
  count(*[_type == "post" && dateTime(publishedAt) > dateTime(now())])
]`);

/**
 * Finds what no event announces: a date that has come, a new day, and a change missed by a stream that died in silence.
 * One small query a minute costs far less than letting every result expire as often. Gives a function that stops it.
 */
export function takePulse(ask: () => Promise<string>, onChange: () => void, everyMs = PULSE_MS): () => void {
  let last: string | undefined;
  let timer: NodeJS.Timeout | undefined;

  function next() {
    // On the minute, since that is when posts are scheduled and days begin.
    timer = setTimeout(() => void beat(), everyMs - (Date.now() % everyMs)).unref();
  }

  async function beat() {
    const pulse = (await ask().catch(() => 'no answer')) + dayOf(new Date());
    if (!timer) return;
    next();
    if (pulse !== last) onChange();
    last = pulse;
  }

  next();
  return () => {
    clearTimeout(timer);
    timer = undefined;
  };
}
