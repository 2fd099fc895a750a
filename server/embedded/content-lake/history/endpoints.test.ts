import { applyPatch } from 'mendoza';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { refusalOf, startTestLake } from '../testing';

let lake;

const history = (path) => lake.client.request({ uri: `/data/history/production/${path}` });
const titlesAt = async (path) => (await history(`documents/${path}`)).documents.map(({ title }) => title);

async function transactions(path) {
  const response = await fetch(`${lake.origin}/v1/data/history/production/transactions/${path}`, {
    headers: { Authorization: `Bearer ${lake.readToken}` },
  });
  return (await response.text())
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
}

const idsOf = async (path) => (await transactions(path)).map(({ id }) => id);

beforeAll(async () => {
  lake = await startTestLake();
  const step = (id) => lake.client.transaction().transactionId(id);
  await step('draft').create({ _id: 'drafts.a', _type: 'post', title: 'Um' }).commit();
  await step('edit')
    .patch('drafts.a', { set: { title: 'Dois' } })
    .commit();
  await step('publish').create({ _id: 'a', _type: 'post', title: 'Dois' }).delete('drafts.a').commit();
  await step('remove').delete('a').commit();
});
afterAll(() => lake.close());

it('lists each transaction with its author and what it did', async () => {
  const [draft, edit, publish] = await transactions('a,drafts.a');
  expect(edit).toMatchObject({ id: 'edit', author: 'writer' });
  const created = applyPatch(null, draft.effects['drafts.a'].apply);
  const edited = applyPatch(created, edit.effects['drafts.a'].apply);
  expect([created.title, edited.title]).toEqual(['Um', 'Dois']);
  expect(applyPatch(edited, edit.effects['drafts.a'].revert)).toEqual(created);
  expect(publish.documentIDs).toEqual(['a', 'drafts.a']);
  expect(publish.effects['drafts.a'].apply).toEqual([0, null]);
  expect(publish.effects.a.revert).toEqual([0, null]);
  expect(publish.effects.a.apply[1]).not.toHaveProperty('_rev');
});

it.each([
  ['reverse=true&limit=2', ['remove', 'publish']],
  ['fromTransaction=edit&toTransaction=publish', ['edit', 'publish']],
  ['toTime=2000-01-01T00:00:00Z', []],
  ['authors=reader', []],
  ['authors=reader,writer&limit=1', ['draft']],
])('narrows the list by %s', async (search, ids) => {
  expect(await idsOf(`a,drafts.a?${search}`)).toEqual(ids);
});

it('gives a document as a transaction left it, even once deleted', async () => {
  expect(await titlesAt('a,drafts.a?revision=draft')).toEqual(['Um']);
  expect(await titlesAt('a?lastRevision=true')).toEqual(['Dois']);
  expect(await titlesAt('a?revision=remove')).toEqual([]);
  expect(await titlesAt('a?time=2000-01-01T00:00:00Z')).toEqual([]);
});

it('names a transaction that it does not have', async () => {
  expect(await refusalOf(history('transactions/a?toTransaction=unknown'))).toMatchObject({
    status: 404,
    message: expect.stringContaining('"unknown"'),
  });
});
