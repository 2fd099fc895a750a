import { afterAll, beforeAll, expect, it } from 'vitest';
import { CACHE } from '../lib/cache-policies';
import { launchBrowser, openPage, untilHydrated } from './support/browser';
import { startSite } from './support/site';

let site, browser;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
});
afterAll(() => Promise.all([site?.stop(), browser?.close()]));

async function arriveAt(path) {
  const page = await openPage(browser);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(site.origin + path);
  await untilHydrated(page);
  await page.waitForLoadState('networkidle');
  return { page, asked };
}

it('loads the chat, the validation and the toasts only when each is wanted', async () => {
  const { page, asked } = await arriveAt('/contato');
  const loaded = () =>
    ['panel', 'sending', 'toaster'].filter((name) => asked.some((url) => url.includes(`/assets/${name}-`)));
  expect(loaded()).toEqual([]);
  await page.getByRole('button', { name: 'Conversar com o assistente virtual' }).hover();
  await expect.poll(loaded).toEqual(['panel']);
  await page.getByRole('main').getByRole('textbox').first().focus();
  await expect.poll(loaded).toEqual(['panel', 'sending', 'toaster']);
});

it("fetches a page's data when its link is pointed at, and not before", async () => {
  const { page, asked } = await arriveAt('/');
  expect(asked.filter((url) => url.includes('_data='))).toEqual([]);
  const prefetch = page.waitForResponse(/\/conteudo\/blog\?_data=/);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Blog' }).hover();
  expect((await prefetch).headers()['cache-control']).toBe(CACHE.prefetched);
});
