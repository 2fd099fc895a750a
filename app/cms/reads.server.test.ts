import { setTimeout as delay } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { listReads, noteRead, noteUnlistedRead } from './reads.server';

const readsOf = async (work) => (await listReads(work)).reads;

const reading = (name, times) =>
  readsOf(async () => {
    for (let turn = 1; turn <= times; turn++) await delay(1).then(() => noteRead(name + turn));
  });

it('keeps apart the reads of works that overlap, although one ends or fails first', async () => {
  const failing = readsOf(() => Promise.reject(new Error('broken'))).catch(({ message }) => message);
  expect(await Promise.all([reading('a', 3), reading('b', 1), failing])).toEqual([
    ['a1', 'a2', 'a3'],
    ['b1'],
    'broken',
  ]);
  expect(await reading('c', 2)).toEqual(['c1', 'c2']);
});

it('gives no list for a work that read nothing, or something unlisted', async () => {
  expect(await readsOf(async () => {})).toBeUndefined();
  expect(await readsOf(async () => [noteRead('a'), noteUnlistedRead()])).toBeUndefined();
});
