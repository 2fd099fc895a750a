import { evaluateSync, parse } from 'groq-js';
import { beforeEach, expect, it, vi } from 'vitest';
import { mirror } from './mirror.server';

let dataset, read, cards;

vi.mock('../settings.server', () => ({ getSettings: () => ({ sanity: { embedded: !dataset.isRemote } }) }));
vi.mock('./content.server', () => ({
  content: {
    version: () => (dataset.isLive && !dataset.outage ? dataset.version : undefined),
    load: async (query, params) =>
      evaluateSync(parse(query), {
        params,
        dataset: dataset.revisions.map((each) => ({ ...each, _type: 'post' })),
      }).data,
  },
}));

const post = (_id, _rev = 'one') => ({ _id, _rev });
const change = (fields) => Object.assign(dataset, { ...fields, version: dataset.version + 1 });

beforeEach(async () => {
  dataset = { version: 1, isLive: true, category: 'Redes', revisions: [post('a')] };
  read = vi.fn(async ({ ids }) => dataset.revisions.filter(({ _id }) => ids.includes(_id)));
  const held = new Map();
  cards = mirror({
    types: ['post'],
    context: async () => dataset.category,
    read,
    put: ({ _id, _rev }, category) => held.set(_id, `${_id} ${_rev} ${category}`),
    remove: (id) => held.delete(id),
    view: () => [...held.values()],
  });
  await cards();
});

it('reads nothing again after a change to something else', async () => {
  change({});
  expect(await cards()).toEqual(['a one Redes']);
  expect(read).toHaveBeenCalledTimes(1);
});

it.each([
  ['only what changed from an embedded dataset', false, ['b']],
  ['the whole batch from a remote one, for its last good copy', true, ['a', 'b']],
])('reads %s', async (_, isRemote, ids) => {
  change({ isRemote, revisions: [post('a'), post('b')] });
  expect(await cards()).toEqual(['a one Redes', 'b one Redes']);
  expect(read).toHaveBeenLastCalledWith({ batch: '0/1', ids });
});

it('reads only the one whose revision changed', async () => {
  change({ revisions: [post('a'), post('b'), post('c')] });
  await cards();

  change({ revisions: [post('a'), post('b', 'two'), post('c')] });
  expect(await cards()).toEqual(['a one Redes', 'b two Redes', 'c one Redes']);
  expect(read.mock.lastCall[0].ids).toEqual(['b']);
});

it('reads again what came from the cache in an older revision, when its own event comes later', async () => {
  read.mockResolvedValueOnce([post('a')]);
  change({ category: 'Nuvem', revisions: [post('a', 'two')] });
  expect(await cards()).toEqual(['a one Nuvem']);

  change({});
  expect(await cards()).toEqual(['a two Nuvem']);
});

it.each([
  ['an embedded', false],
  ['a remote', true],
])('drops a deleted document although another takes its place in %s dataset', async (_, isRemote) => {
  change({ isRemote, revisions: [post('b')] });
  expect(await cards()).toEqual(['b one Redes']);
});

it('drops a document that was deleted as the context changed', async () => {
  change({ category: 'Nuvem', revisions: [] });
  expect(await cards()).toEqual([]);
});

it('drops a document that is no longer due, and takes it back at its date with no new revision', async () => {
  read.mockResolvedValueOnce([]);
  change({ category: 'Nuvem' });
  expect(await cards()).toEqual([]);
  change({});
  expect(await cards()).toEqual(['a one Nuvem']);
});

it.each([
  ['with', true],
  ['without', false],
])('replaces an older last good copy once the dataset is back, %s its events', async (_, isLive) => {
  change({ isRemote: true, outage: true, revisions: [post('a', 'two')] });
  read.mockResolvedValueOnce([post('a')]);
  expect(await cards()).toEqual(['a one Redes']);

  change({ outage: false, isLive });
  expect(await cards()).toEqual(['a two Redes']);
});

it('replaces a last good copy that was being read as the dataset came back', async () => {
  change({ isRemote: true, outage: true, revisions: [post('a', 'two')] });
  read.mockImplementationOnce(async () => {
    change({ outage: false });
    return [post('a')];
  });
  expect([await cards(), await cards()]).toEqual([['a one Redes'], ['a two Redes']]);
});

it('reads nothing again during an outage while its copies are of the listed revisions', async () => {
  change({ isRemote: true, outage: true, category: 'Nuvem' });
  expect([await cards(), await cards()]).toEqual([['a one Nuvem'], ['a one Nuvem']]);
  expect(read).toHaveBeenCalledTimes(2);
});

it('does not keep a name that was read and then undone during the batch', async () => {
  change({ category: 'Engano' });
  read.mockImplementationOnce(async () => change({ category: 'Redes' }).revisions);
  await cards();
  expect(await cards()).toEqual(['a one Redes']);
});

it('applies a new context after a failed read', async () => {
  change({ category: 'Nuvem' });
  read.mockRejectedValueOnce(new Error('HTTP 503'));
  await expect(cards()).rejects.toThrow('HTTP 503');
  expect(await cards()).toEqual(['a one Nuvem']);
});
