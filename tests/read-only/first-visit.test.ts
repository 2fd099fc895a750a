import { afterAll, beforeAll, expect, inject, it } from 'vitest';
import { CACHE } from '../../lib/cache-policies';
import { launchWholeBrowser, openPage, untilHydrated } from '../support/browser';
import { DESKTOP, PHONE } from '../support/sizes';
import { HOME_BUDGET, weigh } from '../support/weights';

const site = inject('site');
let browser;
beforeAll(async () => {
  browser = await launchWholeBrowser();
});
afterAll(() => browser?.close());

async function arriveAt(path) {
  const page = await openPage(browser);
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(site.origin + path);
  await untilHydrated(page);
  await page.waitForLoadState('networkidle');
  return { page, asked };
}

it.each([
  ['phone', PHONE, 3],
  ['desktop', DESKTOP, 2],
])("keeps the home page's whole first load within budget on a %s", async (_, viewport, density) => {
  const { scripts, whole } = await weigh(browser, site.origin, viewport, density);
  expect(whole).toBeLessThanOrEqual(HOME_BUDGET);
  expect(whole).toBeGreaterThan(scripts);
});

it('loads the chat only when it is wanted', async () => {
  const { page, asked } = await arriveAt('/contato');
  const isLoaded = () => asked.some((url) => url.includes('/assets/panel-'));
  expect(isLoaded()).toBe(false);
  await page.getByRole('button', { name: 'Conversar com o assistente virtual' }).hover();
  await expect.poll(isLoaded).toBe(true);
});

it("fetches a page's data when its link is pointed at, and not before", async () => {
  const { page, asked } = await arriveAt('/');
  expect(asked.filter((url) => url.includes('_data='))).toEqual([]);
  const prefetch = page.waitForResponse(/\/conteudo\/blog\?_data=/);
  await page.getByRole('contentinfo').getByRole('link', { name: 'Blog' }).hover();
  expect((await prefetch).headers()['cache-control']).toBe(CACHE.prefetched);
});
