import { beforeEach, expect, it, vi } from 'vitest';
import { mirror } from './mirror.server';

let dataset, read, cards;

vi.mock('./published.server', () => ({
  contentVersion: () => (dataset.isLive && !dataset.outage ? dataset.version : undefined),
  isDatasetDown: () => Boolean(dataset.outage),
  fetchContent: async () => [{ _id: 'post', _rev: 'one' }],
}));

const postIn = (category) => [{ _id: 'post', _rev: 'one', category }];
const rename = (category) => Object.assign(dataset, { category, version: dataset.version + 1 });

beforeEach(async () => {
  dataset = { version: 1, isLive: true, category: 'Redes' };
  read = vi.fn(async () => postIn(dataset.category));
  const held = new Map();
  cards = mirror({
    types: ['post'],
    context: async () => dataset.category,
    read,
    put: ({ _id, category }) => held.set(_id, category),
    remove: (id) => held.delete(id),
    view: () => [...held.values()],
  });
  await cards();
});

it('reads nothing again after a change to something else', async () => {
  dataset.version += 1;
  expect(await cards()).toEqual(['Redes']);
  expect(read).toHaveBeenCalledTimes(1);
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

it('does not keep a name that came during a read and was then undone', async () => {
  rename('Nuvem');
  read.mockImplementationOnce(async () => postIn(rename('Engano').category));
  await cards();
  rename('Nuvem');
  expect(await cards()).toEqual(['Nuvem']);
});
