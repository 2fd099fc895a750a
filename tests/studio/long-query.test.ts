import { expect, it, onTestFinished } from 'vitest';
import { startSite } from '../support/site';
import { editorHeaders } from '../support/studio';

const ENDLESS = '*[_id == "long"]{ "n": count(list[count(^.list[count(^.^.list[@ > 1]) > 0]) > 0]) }';

it("serves visitors, and saves, while an editor's query runs to its time limit", async () => {
  const site = await startSite();
  onTestFinished(() => site.stop());
  await site.client.create({ _id: 'long', _type: 'test', list: Array(2000).fill(1) });
  const headers = await editorHeaders(site);
  const ask = (query) =>
    fetch(`${site.origin}/v1/data/query/production?${new URLSearchParams({ query })}`, { headers });
  const visit = async () => (await fetch(site.origin)).text();
  await Promise.all([visit(), ask('count(*)')]);

  async function visitAndSave() {
    for (let count = 0; count < 10; count++) await visit();
    await site.client.patch('long').set({ title: 'Salvo' }).commit();
    return 'the visitors';
  }
  const endless = ask(ENDLESS);
  expect(await Promise.race([endless.then(() => 'the query'), visitAndSave()])).toBe('the visitors');

  expect(await (await endless).json()).toMatchObject({ error: { type: 'queryTimeoutError' } });
  expect(await (await ask('*[_id == "long"][0].title')).json()).toMatchObject({ result: 'Salvo' });
});
