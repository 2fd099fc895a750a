import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { NEWS_PATH } from '../../lib/paths';
import { caughtUp, publish } from '../support/content';
import { visit } from '../support/html';
import { startSite } from '../support/site';
import { startPublisher } from './publisher';

const LIST = '/rest/v1/news_items?select=*&order=published_at.desc&limit=20';
const FUNCTION = '/functions/v1/refresh-rss-feed';

let site;

async function data(method = 'GET') {
  const response = await fetch(`${site.origin}${NEWS_PATH}?_data=routes/noticias`, { method });
  expect(response.status).toBe(200);
  return response.json();
}
const refresh = () => data('POST');

describe('with no settings and no internet', () => {
  beforeAll(async () => {
    site = await startSite({ env: { SITE_URL: 'https://site.example', NEWS_COOLDOWN_SECONDS: '0' } });
  });
  afterAll(() => site.stop());

  const postLinks = async () =>
    (await site.client.fetch('*[_type == "post"] | order(publishedAt desc).slug.current')).map(
      (slug) => `https://site.example/conteudo/blog/${slug}`,
    );
  const links = async () => (await data()).items.map(({ link }) => link);

  it('starts with no news and no failure, and a refresh brings the blog', async () => {
    expect(await data()).toSatisfy(({ failed, starting }) => !failed || starting);
    await expect.poll(data).toMatchObject({ items: [], failed: false });
    expect(await refresh()).toEqual({ ok: true, message: '5 notícias novas.' });
    expect(await links()).toEqual(await postLinks());
  });

  it('keeps Supabase off the public port', async () => {
    expect((await fetch(site.origin + LIST)).status).toBe(404);
  });

  it('drops a post that was unpublished', async () => {
    const post = await site.client.fetch('*[_type == "post" && count(*[references(^._id)]) == 0][0]');
    await site.client.delete(post._id);
    await caughtUp(site);
    await refresh();
    // The page hides a withdrawn post by itself. With the post back, only the table can be leaving it out.
    await publish(site, post);
    expect(await links()).toHaveLength(4);

    await site.client.delete(post._id);
    await caughtUp(site);
    expect(await links()).toHaveLength(4);
    expect(await links()).toEqual(await postLinks());
  });

  it.each(['SIGTERM', 'SIGKILL'])('keeps the news through %s', async (signal) => {
    await site.restart({ signal });
    await expect.poll(links).toEqual(await postLinks());
  });
});

describe('with a hosted Supabase that misbehaves', () => {
  const row = {
    id: 1,
    link: 'https://jornal.example/1',
    category: 'cyber',
    published_at: '2025-03-10T09:15:00-03:00',
    source: 'Jornal',
    title: 'Título',
    summary: null,
  };
  const json = (value) => ({ headers: { 'content-type': 'application/json' }, body: JSON.stringify(value) });
  let supabase;

  beforeAll(async () => {
    supabase = await startPublisher();
    site = await startSite({
      env: { SUPABASE_URL: supabase.origin, SUPABASE_PUBLISHABLE_KEY: 'sb_publishable_x' },
    });
  });
  afterAll(async () => {
    supabase.close();
    await site.stop();
  });

  it('asks for the 20 newest rows with the publishable key, and skips the malformed', async () => {
    const flaws = [
      { link: 'javascript:alert(1)' },
      { link: null },
      { title: ' ' },
      { category: 'sport' },
      { published_at: 'infinity' },
    ];
    supabase.requests.length = 0;
    supabase.answers.set(LIST, json([null, ...flaws.map((flaw) => ({ ...row, ...flaw })), row]));
    expect((await data()).items).toEqual([
      { ...row, id: '1', summary: '', published_at: '2025-03-10T12:15:00.000Z' },
    ]);
    expect(supabase.requests).toMatchObject([{ path: LIST, headers: { apikey: 'sb_publishable_x' } }]);
  });

  it.each([
    ['hangs', { after: new Promise(() => {}) }],
    ['answers 503', { status: 503 }],
    ['answers with a page', { body: '<html>' }],
    ['answers with no list', json({})],
  ])('gives a working page after one attempt when it %s, and other pages never ask', async (_, answer) => {
    supabase.answers.set(LIST, answer);
    supabase.requests.length = 0;
    const [news, home] = await Promise.all([data(), visit(site.origin, '/')]);
    expect(news).toMatchObject({ items: [], failed: true, page: { title: 'Cyber & News' } });
    expect(home.status).toBe(200);
    expect(supabase.requests).toHaveLength(1);
  });

  it.each([
    [json({ message: 'Pronto.' }), { ok: true, message: 'Pronto.' }],
    [json({ message: 7 }), { ok: true, message: null }],
    [{ body: 'ok' }, { ok: true, message: null }],
    [{ ...json({ message: 'Falhou.' }), status: 502 }, { ok: false }],
    [{ headers: { 'x-relay-error': 'true' } }, { ok: false }],
  ])('takes the answer %j to a refresh for %j', async (answer, outcome) => {
    supabase.answers.set(FUNCTION, answer);
    expect(await refresh()).toEqual(outcome);
  });
});
