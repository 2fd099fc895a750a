import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { watchLiveEvents } from './live-events.server';
import { pollForChanges } from './poll.server';

const MINUTE_MS = 60_000;

beforeEach(() => void vi.useFakeTimers({ now: new Date('2026-03-10T23:57:30-03:00') }));
afterEach(() => void vi.useRealTimers());

it('counts midnight in São Paulo as a change, though the dataset is the same', async () => {
  const changesAt = [];
  const stop = pollForChanges(
    async () => 'the same',
    () => changesAt.push(new Date()),
  );
  await vi.advanceTimersByTimeAsync(10 * MINUTE_MS);
  stop();
  // The first poll has nothing to compare with.
  expect(changesAt.slice(1)).toEqual([new Date('2026-03-11T00:00:00-03:00')]);
});

it('connects anew every hour, however quiet the stream, which empties the caches', async () => {
  const unsubscribe = vi.fn();
  const subscribe = vi.fn(({ next }) => {
    queueMicrotask(() => next({ type: 'welcome' }));
    return { unsubscribe };
  });
  const onChange = vi.fn();
  const watch = watchLiveEvents({ live: { events: () => ({ subscribe }) } }, onChange);
  for (const hour of [1, 2]) {
    await vi.advanceTimersByTimeAsync(0);
    onChange.mockClear();
    await vi.advanceTimersByTimeAsync(59 * MINUTE_MS);
    expect(onChange).not.toHaveBeenCalled();
    await vi.advanceTimersByTimeAsync(MINUTE_MS);
    expect(onChange).toHaveBeenCalled();
    expect(unsubscribe).toHaveBeenCalledTimes(hour);
    expect(watch.isLive()).toBe(true);
  }
  watch.stop();
});
