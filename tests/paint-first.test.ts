import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchBrowser, openPage, untilHydrated } from './support/browser';
import { startSite } from './support/site';

let site, browser;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
});
afterAll(() => Promise.all([site?.stop(), browser?.close()]));

it('leaves the fetching of every script to the starter', async () => {
  const page = await openPage(browser);
  const scripts = [];
  page.on('request', (request) => request.url().endsWith('.js') && scripts.push(request.url()));
  await page.addInitScript('setTimeout = () => {}');
  await page.goto(site.origin, { waitUntil: 'networkidle' });
  expect(await page.getByRole('heading', { level: 1 }).isVisible()).toBe(true);
  expect(scripts).toEqual([]);
});

it('starts them although a picture never arrives', async () => {
  const page = await openPage(browser);
  await page.route('**/media/**', () => {});
  await page.goto(`${site.origin}/conteudo/treinamentos`, { waitUntil: 'domcontentloaded' });
  await untilHydrated(page);
  expect(await page.evaluate(() => document.readyState)).toBe('interactive');
});

it.each(['/', '/conteudo/treinamentos', '/conteudo/relatorios'])(
  'hydrates the dates and prices of %s without Intl',
  async (path) => {
    const page = await openPage(browser);
    await page.addInitScript('Intl.DateTimeFormat = Number.prototype.toLocaleString = null');
    await page.goto(site.origin + path);
    await untilHydrated(page);
    expect(await page.getByRole('main').innerText()).toMatch(/ de 20\d\d/i);
  },
);
