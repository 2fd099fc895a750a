import { setTimeout as delay } from 'node:timers/promises';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { CALENDAR_PATH, NEWS_PATH } from '../schemas/vocabularies/paths';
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

it('runs no loader of a page that a change left alone', { timeout: 120_000 }, async () => {
  // On the minute the site drops everything, if anything was written.
  const second = new Date().getSeconds();
  if (second < 5 || second > 30) await delay(((65 - second) % 60) * 1000);

  const textAt = async (path) => (await fetch(site.origin + path)).text();
  for (const path of ['/conteudo/guias-tutoriais', '/servicos/pentest']) await textAt(path);
  await site.client.patch({ query: '*[_type == "guide"]' }).set({ title: 'Só os guias' }).commit();
  await expect.poll(() => textAt('/conteudo/guias-tutoriais')).toContain('Só os guias');
  expect((await fetch(`${site.origin}/servicos/pentest`)).headers.get('Cache-Status')).toBe('site; hit');
});
