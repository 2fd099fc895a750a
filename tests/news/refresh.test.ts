import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, beforeEach, describe, expect, it, vi } from 'vitest';
import { feedSources } from '../../lib/news-feeds';
import { createHandler } from '../../supabase/functions/refresh-rss-feed/handler';
import { KEPT_ITEMS } from '../../supabase/functions/refresh-rss-feed/store';
import { startSupabase } from '../support/supabase';
import { linkOf, rss, startPublisher } from './publisher';

const FIXTURES = new URL('../../supabase/functions/refresh-rss-feed/feeds/fixtures/', import.meta.url);
const KEY = 'a-key-of-the-project';

let publisher, supabase, warnings;

beforeAll(async () => {
  publisher = await startPublisher();
  supabase = await startSupabase({ feeds: `cyber=${publisher.origin}/a` });
});
afterAll(async () => {
  publisher.close();
  await supabase.close();
});
beforeEach(async () => {
  publisher.answers.clear();
  publisher.requests.length = 0;
  warnings = [];
  for (const [table, column] of [
    ['news_items', 'link'],
    ['news_links', 'link'],
    ['news_feeds', 'feed'],
  ])
    await supabase.admin.from(table).delete().neq(column, '').throwOnError();
  await lastRefreshBegan(null);
});

const lastRefreshBegan = (date, fields = {}) =>
  supabase.admin
    .from('news_refresh')
    .update({ started_at: date, finished_at: null, ...fields })
    .eq('only_row', true)
    .throwOnError();

/** One more instance of the function, with a memory of its own. Gives a function that presses the button. */
function instance(feeds = 'cyber=@/a', cooldownSeconds = 0) {
  const handler = createHandler({
    acceptedKeys: [KEY],
    database: supabase.admin,
    feeds: feedSources.parse(feeds.replaceAll('@', publisher.origin)),
    cooldownSeconds,
    siteUrl: 'https://site.example',
    ownOrigin: publisher.origin,
    warn: (message, details) => warnings.push({ message, ...details }),
  });
  return async (init = {}) => {
    const response = await handler(
      new Request('http://localhost', { method: 'POST', headers: { apikey: KEY }, ...init }),
    );
    return { status: response.status, ...(await response.json()) };
  };
}

const publish = (path, ...stories) => publisher.answers.set(path, { body: rss(...stories) });
const stored = async () =>
  (
    await supabase.anonymous
      .from('news_items')
      .select()
      .order('published_at', { ascending: false })
      .throwOnError()
  ).data;
const storedLinks = async () => (await stored()).map(({ link }) => link);

describe('storing', () => {
  it('stores what each of the flawed feeds holds', async () => {
    const cases = JSON.parse(readFileSync(new URL('cases.json', FIXTURES), 'utf8'));
    for (const { file, contentType } of cases)
      publisher.answers.set(`/${file}`, {
        headers: { 'content-type': contentType },
        body: readFileSync(new URL(file, FIXTURES)),
      });
    const began = Date.now();
    await instance(cases.map(({ file }) => `cyber=@/${file}`).join())();

    const expected = cases.flatMap(({ items }) => items);
    const rows = await stored();
    expect(rows).toHaveLength(expected.length);
    for (const { link, published_at, ...texts } of expected) {
      const row = rows.find((row) => row.link === link.replace('{origin}', publisher.origin));
      expect(row, link).toMatchObject(texts);
      if (published_at) expect(new Date(row.published_at)).toEqual(new Date(published_at));
      else expect(Date.parse(row.published_at)).toBeGreaterThanOrEqual(began - 1);
    }
  });

  it('counts an item as new once, however many feeds and refreshes show it', async () => {
    const press = instance('cyber=@/a,company=@/b');
    publish('/a', { id: 1 }, { id: 2 });
    publish('/b', { id: 2, title: 'Outra versão' }, { id: 3 });
    expect(await press()).toEqual({ status: 200, message: '3 notícias novas.' });
    const first = await stored();
    expect(first.map(({ title, category, source }) => [title, category, source])).toEqual([
      ['Notícia 1', 'cyber', 'Jornal de Teste'],
      ['Notícia 2', 'cyber', 'Jornal de Teste'],
      ['Notícia 3', 'company', 'Jornal de Teste'],
    ]);
    expect((await press()).message).toBe('Nenhuma notícia nova.');
    publish('/a', { id: 4 });
    expect((await press()).message).toBe('1 notícia nova.');
    expect((await stored()).slice(1)).toEqual(first);
  });

  it("takes a publisher's correction, under a new key too, and keeps the first date", async () => {
    publish('/a', { id: 1, title: 'Eror' });
    await instance()();
    const [before] = await stored();
    publish('/a?key=new', { id: 1, title: 'Erro', date: new Date('2020-01-01') });
    expect((await instance('cyber=@/a?key=new')()).message).toBe('Nenhuma notícia nova.');
    expect(await stored()).toEqual([{ ...before, title: 'Erro' }]);
  });

  it('prunes the oldest, and they never return, dated or not', async () => {
    const old = [{ id: 'undated' }, { id: 'dated', date: new Date('2020-01-01') }];
    publish('/a', ...old);
    await instance()();
    const batch = 25;
    for (let first = 0; first < KEPT_ITEMS; first += batch) {
      publish('/a', ...Array.from({ length: batch }, (_, index) => ({ id: first + index })));
      await instance()();
    }
    const kept = await storedLinks();
    expect(kept).toHaveLength(KEPT_ITEMS);
    expect(kept).not.toContain(linkOf('undated'));

    publish('/a', ...old, { id: 'too old to keep', date: new Date('2019-01-01') });
    expect((await instance()()).message).toBe('Nenhuma notícia nova.');
    expect(await storedLinks()).toEqual(kept);
  });

  it("withdraws what the site's own feed no longer lists, and nothing of other feeds", async () => {
    const press = instance('cyber=@/a,company=/own');
    publish('/a', { id: 1 });
    publish('/own', { id: 2 }, { id: 3 });
    await press();
    publish('/a');
    publisher.answers.set('/own', { status: 500 });
    await press();
    expect(await storedLinks()).toHaveLength(3);
    publish('/own', { id: 3 });
    await press();
    expect(await storedLinks()).toEqual([linkOf(1), linkOf(3)]);
  });

  it('asks only for what changed, across instances and past a failure', async () => {
    const answer = { headers: { etag: '"v1"' }, body: rss({ id: 1 }) };
    for (const next of [answer, { status: 500 }, answer]) {
      publisher.answers.set('/a', next);
      await instance()();
    }
    expect(await instance()()).toEqual({ status: 200, message: 'Nenhuma notícia nova.' });
    expect(publisher.requests.map(({ headers }) => headers['if-none-match'])).toEqual([
      undefined,
      '"v1"',
      '"v1"',
      '"v1"',
    ]);
    await instance('company=@/a')();
    expect(await stored()).toMatchObject([{ category: 'company' }]);
  });
});

describe('failing feeds', () => {
  it('are fetched side by side, named, and cost the others nothing', async () => {
    const bothAsked = vi.waitUntil(() => publisher.requests.length === 2, 30_000);
    publisher.answers.set('/a?key=secret', { status: 500, after: bothAsked });
    publisher.answers.set('/b', { body: rss({ id: 1 }), after: bothAsked });
    expect(await instance('cyber=@/a?key=secret,cyber=@/b')()).toEqual({
      status: 200,
      message: '1 notícia nova. Não foi possível ler 127.0.0.1.',
    });
    expect(warnings).toEqual([
      { message: expect.any(String), entry: 1, host: '127.0.0.1', cause: expect.stringContaining('500') },
    ]);
  });

  it('are an error when all fail, and stay one during the cooldown', async () => {
    const press = instance('cyber=@/a,cyber=@/b', 600);
    expect(await press()).toMatchObject({ status: 502, message: expect.stringContaining('Nenhuma fonte') });
    expect(await press()).toEqual({
      status: 502,
      message: 'A última consulta falhou. Uma nova consulta pode ser feita em 10 minutos.',
    });
    expect(publisher.requests).toHaveLength(2);
  });
});

describe('the cooldown', () => {
  it('lets 100 presses on 100 instances cause one fetch', async () => {
    let answered = 0;
    publisher.answers.set('/a', { body: rss({ id: 1 }), after: vi.waitUntil(() => answered === 99, 30_000) });
    const answers = await Promise.all(
      Array.from({ length: 100 }, () => instance(undefined, 600)().finally(() => answered++)),
    );
    expect(answers.map(({ message }) => message).sort()).toEqual([
      '1 notícia nova.',
      ...Array(99).fill('As fontes já estão sendo consultadas. Volte em instantes.'),
    ]);
    expect(await instance(undefined, 600)()).toEqual({
      status: 200,
      message: 'As fontes foram consultadas há pouco. Uma nova consulta pode ser feita em 10 minutos.',
    });
    expect(publisher.requests).toHaveLength(1);
  });

  it('lets 100 presses on one instance share a fetch and its result', async () => {
    publish('/a', { id: 1 });
    const press = instance();
    const answers = await Promise.all(Array.from({ length: 100 }, () => press()));
    expect(answers).toEqual(Array(100).fill({ status: 200, message: '1 notícia nova.' }));
    expect(publisher.requests).toHaveLength(1);
  });

  it.each([
    ['finished', 60, { finished_at: new Date(), succeeded: true }],
    ['never finished, well before its time', 600, {}],
  ])('ends after a refresh that %s', async (_, cooldown, fields) => {
    publish('/a', { id: 1 });
    await lastRefreshBegan(new Date(Date.now() - 61_000), fields);
    expect((await instance(undefined, cooldown)()).message).toBe('1 notícia nova.');
  });
});

it.each([
  [401, { headers: {} }],
  [401, { headers: { apikey: 'another' } }],
  [405, { method: 'GET' }],
])('answers %i to %o, and fetches nothing', async (status, init) => {
  expect((await instance()(init)).status).toBe(status);
  expect(publisher.requests).toEqual([]);
});
