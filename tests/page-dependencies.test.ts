import { afterAll, beforeAll, expect, it } from 'vitest';
import { CALENDAR_PATH, NEWS_PATH } from '../lib/paths';
import { representativePaths } from './support/content';
import { startSite } from './support/site';

const PAST_THE_PAGE_CACHE = { Authorization: 'none' };
let site, paths;

beforeAll(async () => {
  site = await startSite();
  const pages = (await representativePaths(site)).filter((path) => path !== NEWS_PATH);
  // The second address of a list finds it in memory, already caught up, and so asks no query about its members.
  const lists = ['/conteudo/blog?q=mudou', '/busca?q=acesso', '/busca?q=mudou'];
  const files = [
    '/conteudo/blog/feed.xml',
    '/sitemap.xml',
    `${CALENDAR_PATH}.ics`,
    '/.well-known/security.txt',
  ];
  paths = [...pages, ...lists, ...files, '/?_data=root'];
});
afterAll(() => site?.stop());

async function readAll(headers) {
  const texts = {};
  for (const path of paths) {
    const text = await (await fetch(site.origin + path, { headers })).text();
    // The calendar holds the second at which it was written.
    texts[path] = text.replace(/^DTSTAMP:.*/gm, '');
  }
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
