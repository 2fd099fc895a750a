import { afterAll, beforeAll, expect, it } from 'vitest';
import { NEWS_PATH } from '../schemas/vocabularies/paths';
import { representativePaths } from './support/content';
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

async function readAll(headers) {
  const texts = {};
  for (const path of paths) texts[path] = await (await fetch(site.origin + path, { headers })).text();
  return texts;
}

const differing = (one, other) => paths.filter((path) => one[path] !== other[path]);

it.each([
  ['settings', 'address'],
  ['navigation', 'menu[0].title'],
  ['chat', 'greeting'],
  ...['page', 'service', 'post', 'postCategory', 'report', 'guide', 'course'].map((type) => [type, 'title']),
])('leaves no cached page behind a change to every %s', { timeout: 120_000 }, async (type, field) => {
  const before = await readAll();
  // Any other write, as a sign that this one was heard, could outdate the very pages that this one missed.
  await site.client
    .patch({ query: `*[_type == "${type}"]` })
    .set({ [field]: `Mudou em ${type}` })
    .commit();
  await expect.poll(async () => differing(before, await readAll()), { timeout: 60_000 }).not.toEqual([]);
  expect(differing(await readAll(), await readAll(PAST_THE_PAGE_CACHE))).toEqual([]);
});
