import { afterAll, beforeAll, expect, it } from 'vitest';
import { NEWS_PATH } from '../schemas/vocabularies/paths';
import { representativePaths, routed, weakReference } from './support/content';
import { startSite } from './support/site';

const PAST_THE_PAGE_CACHE = { Authorization: 'none' };
let site, paths;

beforeAll(async () => {
  site = await startSite();
  const pages = (await representativePaths(site)).filter((path) => path !== NEWS_PATH);
  // The second address of a list finds it in memory, already caught up, and so asks no query about its members.
  const lists = ['/conteudo/blog?q=mudou', '/busca?q=acesso', '/busca?q=mudou'];
  paths = [...pages, ...lists, '/?_data=root', '/conteudo/blog/feed.xml', '/sitemap.xml'];
});
afterAll(() => site?.stop());

const get = (path, headers) => fetch(site.origin + path, { headers, redirect: 'manual' });

async function readAll(headers) {
  const texts = {};
  for (const path of paths) texts[path] = await (await get(path, headers)).text();
  return texts;
}

const differing = (one, other) => paths.filter((path) => one[path] !== other[path]);

/** The sign that the site has heard is a redirect, since no page reads those. */
async function change(type, field) {
  const sign = `/sinal-${crypto.randomUUID()}`;
  expect((await get(sign)).status).toBe(404);
  await site.client
    .transaction()
    .patch(site.client.patch({ query: `*[_type == "${type}"]` }).set({ [field]: `Mudou ${sign}` }))
    .create(routed('redirect', sign, { target: weakReference(await homeId()) }))
    .commit();
  await expect.poll(async () => (await get(sign)).status).toBe(301);
}

const homeId = () => site.client.fetch('*[_type == "page" && slug.current == "/"][0]._id');

it.each([
  ['settings', 'address'],
  ['navigation', 'menu[0].title'],
  ['chat', 'greeting'],
  ...['page', 'service', 'post', 'postCategory', 'report', 'guide', 'course'].map((type) => [type, 'title']),
])('leaves no cached page behind a change to every %s', { timeout: 120_000 }, async (type, field) => {
  const before = await readAll();
  await change(type, field);
  const after = await readAll();
  expect(differing(before, after)).not.toEqual([]);
  expect(differing(after, await readAll(PAST_THE_PAGE_CACHE))).toEqual([]);
});
