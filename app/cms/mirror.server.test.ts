import { evaluateSync, parse } from 'groq-js';
import { beforeEach, expect, it, vi } from 'vitest';
import { mirror } from './mirror.server';

let dataset, read, cards;

vi.mock('./published.server', () => ({
  contentVersion: () => (dataset.isLive && !dataset.outage ? dataset.version : undefined),
  isDatasetDown: () => Boolean(dataset.outage),
  remoteContent: () => (dataset.isRemote ? {} : undefined),
  fetchContent: async (query, params) =>
    evaluateSync(parse(query), {
      params,
      dataset: dataset.revisions.map((each) => ({ ...each, _type: 'post' })),
    }).data,
}));

const postIn = (category) => [{ _id: 'post', _rev: 'one', category }];
const rename = (category) => Object.assign(dataset, { category, version: dataset.version + 1 });

beforeEach(async () => {
  dataset = { version: 1, isLive: true, category: 'Redes', revisions: [{ _id: 'post', _rev: 'one' }] };
  read = vi.fn(async () => postIn(dataset.category));
  const held = new Map();
  const catchUp = mirror({
    types: ['post'],
    context: async () => dataset.category,
    read,
    put: ({ _id, category }) => held.set(_id, category),
    remove: (id) => held.delete(id),
    view: () => [...held.values()],
  });
  cards = () => catchUp('public');
  await cards();
});

it('reads nothing again after a change to something else', async () => {
  dataset.version += 1;
  expect(await cards()).toEqual(['Redes']);
  expect(read).toHaveBeenCalledTimes(1);
});

it.each([
  ['only what changed from an embedded dataset', false, ['new']],
  ['the whole batch from a remote one, for its last good copy', true, ['post', 'new']],
])('reads %s', async (_, isRemote, ids) => {
  const added = { _id: 'new', _rev: 'one', category: 'Nuvem' };
  const documents = [...postIn('Redes'), added];
  read.mockImplementation(async (asked) => documents.filter(({ _id }) => asked.ids.includes(_id)));
  Object.assign(dataset, { isRemote, revisions: documents, version: dataset.version + 1 });

  expect(await cards()).toEqual(['Redes', 'Nuvem']);
  expect(read).toHaveBeenLastCalledWith({ batch: '0/1', ids, context: expect.any(String) });
});

it('reads only the one whose revision changed', async () => {
  const documents = ['a', 'b', 'c'].map((_id) => ({ _id, _rev: `${_id}1`, category: _id }));
  read.mockImplementation(async ({ ids }) => documents.filter(({ _id }) => ids.includes(_id)));
  Object.assign(dataset, { revisions: documents, version: dataset.version + 1 });
  await cards();

  Object.assign(documents[1], { _rev: 'b2', category: 'Nuvem' });
  dataset.version += 1;
  expect(await cards()).toEqual(['a', 'Nuvem', 'c']);
  expect(read.mock.lastCall[0].ids).toEqual(['b']);
});

it('does not take a cached batch for one of the new context, when its own event comes later', async () => {
  const cached = new Map([[JSON.stringify(read.mock.lastCall[0]), postIn('Redes')]]);
  read.mockImplementation(async (params) => cached.get(JSON.stringify(params)) ?? postIn(dataset.category));
  rename('Nuvem');
  await cards();

  cached.clear();
  dataset.version += 1;
  expect(await cards()).toEqual(['Nuvem']);
});

it.each([
  ['an embedded', false],
  ['a remote', true],
])('drops a deleted document although another takes its place in %s dataset', async (_, isRemote) => {
  const documents = [{ _id: 'new', _rev: 'one', category: 'Nuvem' }];
  read.mockResolvedValue(documents);
  Object.assign(dataset, { isRemote, revisions: documents, version: dataset.version + 1 });
  expect(await cards()).toEqual(['Nuvem']);
});

it('drops a document that is no longer due, and takes it back at its date with no new revision', async () => {
  read.mockResolvedValueOnce([]);
  rename('Nuvem');
  expect(await cards()).toEqual([]);
  dataset.version += 1;
  expect(await cards()).toEqual(['Nuvem']);
});

it.each([
  ['with', true],
  ['without', false],
])('replaces a last good copy once the dataset is back, %s its events', async (_, isLive) => {
  dataset.isRemote = true;
  rename('Nuvem');
  read.mockImplementationOnce(async () => {
    dataset.outage = { cause: 'HTTP 503' };
    return postIn('Redes');
  });
  expect([await cards(), await cards()]).toEqual([['Redes'], ['Redes']]);
  expect(read).toHaveBeenCalledTimes(2);

  Object.assign(dataset, { outage: undefined, isLive, version: dataset.version + 1 });
  expect(await cards()).toEqual(['Nuvem']);
});

it('replaces a last good copy that was being read as the dataset came back', async () => {
  Object.assign(rename('Nuvem'), { isRemote: true, outage: { cause: 'HTTP 503' } });
  read.mockImplementationOnce(async () => {
    Object.assign(dataset, { outage: undefined, version: dataset.version + 1 });
    return postIn('Redes');
  });
  expect([await cards(), await cards()]).toEqual([['Redes'], ['Nuvem']]);
});

it('does not keep a name that came during a read and was then undone', async () => {
  rename('Nuvem');
  read.mockImplementationOnce(async () => postIn(rename('Engano').category));
  await cards();
  rename('Nuvem');
  expect(await cards()).toEqual(['Nuvem']);
});
