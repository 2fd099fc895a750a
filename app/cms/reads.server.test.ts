import { setTimeout as delay } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { PUBLIC } from './content.server';
import { listReads, noteRead, noteUnlistedRead } from './reads.server';

const readsOf = async (work) =>
  (await listReads(async (headers) => work(new Request('http://site/', { headers })))).reads;

const reading = (name, times) =>
  readsOf(async (request) => {
    for (let turn = 1; turn <= times; turn++) await delay(1).then(() => noteRead(request, name + turn));
  });

it("keeps apart the reads of renders that overlap, and takes in no other visitor's", async () => {
  const lists = Promise.all([reading('a', 3), reading('b', 1)]);
  for (const reader of [PUBLIC, new Request('http://site/', { headers: { 'x-render': '1' } })]) {
    noteRead(reader, 'other');
    noteUnlistedRead(reader);
  }
  expect(await lists).toEqual([['a1', 'a2', 'a3'], ['b1']]);
});

it('gives no list for a render that read nothing for its request, or something unlisted', async () => {
  expect(await readsOf(() => noteRead(PUBLIC, 'a'))).toBeUndefined();
  expect(await readsOf((request) => [noteRead(request, 'a'), noteUnlistedRead(request)])).toBeUndefined();
});
