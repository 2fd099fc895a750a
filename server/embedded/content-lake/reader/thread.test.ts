import { afterAll, beforeAll, expect, it } from 'vitest';
import { refusalOf, startTestLake } from '../testing';

let lake;

const titles = (perspective) => lake.client.fetch('*[title match "rede*"].title', {}, { perspective });

beforeAll(async () => {
  lake = await startTestLake();
});
afterAll(() => lake.close());

it('finds every write that was answered before the search', async () => {
  await lake.client.create({ _id: 'a', _type: 'post', title: 'Redes' });
  expect(await titles('published')).toEqual(['Redes']);

  await lake.client.create({ _id: 'drafts.a', _type: 'post', title: 'Redes' });
  for (let save = 0; save <= 110; save++)
    await lake.client
      .patch('drafts.a')
      .set({ title: `Redes ${save}` })
      .commit();
  expect(await Promise.all(['published', 'drafts'].map(titles))).toEqual([['Redes'], ['Redes 110']]);

  await lake.client.transaction().delete('a').delete('drafts.a').commit();
  expect(await titles('raw')).toEqual([]);
});

it('refuses a bad search as it does any query', async () => {
  expect(await refusalOf(lake.client.fetch('*[title match ]'))).toMatchObject({
    status: 400,
    body: { error: { type: 'queryParseError', query: '*[title match ]' } },
  });
});
