import { afterAll, beforeAll, expect, it } from 'vitest';
import { CACHE } from '../lib/cache-policies';
import { NEWS_PATH } from '../lib/paths';
import { startFaultyDataset } from './outages/stage';
import { launchBrowser, openPage, untilHydrated } from './support/browser';
import { routed } from './support/content';
import { freePort, startSite } from './support/site';

const BLOG = '/conteudo/blog';
let dataset, sites, browser, post;

// Two instances, each with a DATA_DIR of its own, that share only the lake.
beforeAll(async () => {
  dataset = await startFaultyDataset();
  const env = {
    ...dataset.env,
    SITE_URL: 'http://atalaia.example',
    SUPABASE_URL: `http://127.0.0.1:${await freePort()}`,
    SUPABASE_PUBLISHABLE_KEY: 'key',
    LEADS: 'off',
  };
  sites = await Promise.all([startSite({ env }), startSite({ env })]);
  browser = await launchBrowser();
  post = await dataset.client.fetch(`*[_type == "post"][0]{ _id, "path": "${BLOG}/" + slug.current }`);
});
afterAll(async () => {
  await Promise.all(sites?.map((site) => site.stop()) ?? []);
  await Promise.all([dataset?.close(), browser?.close()]);
});

async function get(path, { origin } = sites[0], headers = {}) {
  const response = await fetch(origin + path, { headers, redirect: 'manual' });
  const header = (name) => response.headers.get(name);
  return {
    status: response.status,
    text: await response.text(),
    isHit: header('Cache-Status') !== null,
    header,
  };
}

async function cached(path, site) {
  let answer;
  await expect.poll(async () => (answer = await get(path, site)).isHit).toBe(true);
  return answer;
}

const retitle = (title) => dataset.client.patch(post._id).set({ title }).commit();
const everywhere = () =>
  sites.flatMap((site) =>
    [post.path, BLOG, `${BLOG}?_data=routes/conteudo.blog`, `${BLOG}/feed.xml`].map((path) => [path, site]),
  );

it('shows a change on both instances, in documents, loader data and the feed', async () => {
  for (const [path, site] of everywhere())
    expect((await cached(path, site)).header('Cache-Control')).toBe(CACHE.content);
  await retitle('Nas duas instâncias');
  for (const [path, site] of everywhere())
    await expect.poll(async () => (await get(path, site)).text).toContain('Nas duas instâncias');
});

it('gives a page the same ETag on both, so that a CDN may ask either', async () => {
  const ETag = (await get('/solucoes')).header('ETag');
  expect((await get('/solucoes', sites[1], { 'If-None-Match': ETag })).status).toBe(304);
});

it("hears nothing of a draft's keystrokes", async () => {
  const stream = dataset.client.live.events();
  const heard = [];
  const listening = stream.subscribe(({ type }) => heard.push(type));
  await expect.poll(() => heard).toEqual(['welcome']);
  for (const title of ['R', 'Ra', 'Ras'])
    await dataset.client.createOrReplace({ _id: `drafts.${post._id}`, _type: 'post', title });
  await retitle('Depois do rascunho');
  await expect.poll(async () => (await get(post.path)).text).toContain('Depois do rascunho');
  await expect.poll(() => heard).toEqual(['welcome', 'message']);
  listening.unsubscribe();
  const streams = dataset.requests.filter((url) => url.includes('/live/events/'));
  expect(streams.length).toBeGreaterThan(1);
  expect(streams.join()).not.toContain('includeDrafts');
});

it('leaves no stale page while the stream is lost, or once it is back', async () => {
  await cached(post.path);
  dataset.intercept((response, { url }) =>
    url.includes('/live/events/') ? response.writeHead(503).end() : 'forward',
  );
  dataset.cutStreams();
  await expect.poll(async () => (await get(post.path)).isHit).toBe(false);
  for (const title of ['Sem eventos', 'Ainda sem eventos']) {
    await retitle(title);
    expect((await get(post.path)).text).toContain(title);
  }
  await retitle('Antes da volta');
  await dataset.recover();
  for (const site of sites) expect((await cached(post.path, site)).text).toContain('Antes da volta');
});

it("serves one page to every campaign, with no trace of the first one's link", async () => {
  const first = await get('/contato?utm_source=alfa-1&assunto=suporte&gclid=alfa-2&fbclid=alfa-3');
  const other = await get('/contato?assunto=suporte&utm_campaign=beta');
  expect(first.text).not.toContain('alfa-');
  expect(other.text).toBe(first.text);
  await cached('/contato?assunto=suporte');
  await expect
    .poll(async () => (await get(`/contato?assunto=suporte&gclid=${crypto.randomUUID()}`)).isHit)
    .toBe(true);
  expect((await get('/Contato/?utm_source=alfa')).header('Location')).toBe('/contato?utm_source=alfa');
});

it('hydrates under a campaign link, and again from a 304', async () => {
  const page = await openPage(browser);
  const url = `${sites[0].origin}${BLOG}?utm_source=boletim`;
  for (const open of [() => page.goto(url), () => page.reload()]) {
    await open();
    await untilHydrated(page);
    expect(page.url()).toBe(url);
  }
});

it('keeps the news, errors and anything with a session out', async () => {
  await cached('/solucoes');
  for (const [path, headers, policy] of [
    [NEWS_PATH, {}, CACHE.never],
    [`${NEWS_PATH}?_data=routes/noticias`, {}, CACHE.never],
    ['/nao-existe', {}, CACHE.never],
    ['/solucoes', { Cookie: 'preview=x' }, CACHE.private],
    ['/solucoes', { Cookie: 'studio-session=x' }, CACHE.content],
  ]) {
    await get(path, sites[0], headers);
    const { isHit, header } = await get(path, sites[0], headers);
    expect([isHit, header('Cache-Control')], path).toEqual([false, policy]);
  }
});

it('follows a renamed category and a withdrawn post in the shared list of posts', async () => {
  const category = await dataset.client.fetch('*[_id == $id][0].category._ref', { id: post._id });
  const added = await dataset.client.create(routed('post', 'passageiro'));
  await dataset.client.patch(category).set({ title: 'Outro nome' }).commit();
  const cards = async () => JSON.parse((await get(`${BLOG}?_data=routes/conteudo.blog`)).text).listing.all;
  await expect
    .poll(async () => (await cards()).find(({ _id }) => _id === post._id).category.title)
    .toBe('Outro nome');
  expect((await cards())[0]._id).toBe(added._id);
  await dataset.client.delete(added._id);
  await expect.poll(async () => (await cards()).map(({ _id }) => _id)).not.toContain(added._id);
});

it('keeps no name that a category had only while the posts were being read', async () => {
  const category = await dataset.client.fetch('*[_id == $id][0].category->{ _id, title }', { id: post._id });
  const rename = (title) => dataset.client.patch(category._id).set({ title }).commit();
  await cached(BLOG);

  let raced = false;
  dataset.intercept(async (response, { url }) => {
    if (raced || !url.includes('appearsAt')) return 'forward';
    raced = true;
    await rename('Engano');
    // The lake's answer is held back until the name is restored.
    const end = response.end.bind(response);
    response.socket.cork();
    response.end = () => rename(category.title).then(() => end());
    return 'forward';
  });
  await retitle('Durante a leitura');
  await expect.poll(async () => (await get(BLOG)).text).toContain('Durante a leitura');
  await dataset.recover();

  expect(raced).toBe(true);
  await expect.poll(async () => (await cached(BLOG)).text.includes('Engano')).toBe(false);
});

it("fills the company's details into cards and search results, and follows a change to them", async () => {
  await retitle('Plantonista: {emergencia}');
  for (const emergencyPhone of ['(11) 4000-0001', '(11) 4000-0002']) {
    await dataset.client.patch('settings').set({ emergencyPhone }).commit();
    for (const path of [`${BLOG}?_data=routes/conteudo.blog`, '/busca?q=plantonista&_data=routes/busca'])
      await expect.poll(async () => (await get(path)).text).toContain(`: ${emergencyPhone}`);
  }
});
