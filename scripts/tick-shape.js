import { createHook } from 'async_hooks';

const kept = [];

/**
 * Holds on to one of the records that `process.nextTick` makes. A full collection that finds none alive discards their
 * shape, and V8 builds every later one the slow way, which adds about a tenth to the cost of a cached page.
 */
export function keepTickShape() {
  const hook = createHook({ init: (_id, _type, _trigger, record) => kept.push(record) }).enable();
  process.nextTick(() => {});
  hook.disable();
}
