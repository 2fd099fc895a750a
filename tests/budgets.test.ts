import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchBrowser, openPage, untilHydrated } from './support/browser';
import { representativePaths } from './support/content';
import { startSite } from './support/site';
import { DESKTOP, PHONE } from './support/sizes';
import { HOME_BUDGET, SCRIPT_BUDGET, weigh } from './support/weights';

/** React and Remix alone weigh more, so a lower figure means that the scale is broken. */
const FRAMEWORK_BYTES = 60_000;
let site, browser;

// With real forms, which is the heavier mode.
beforeAll(async () => {
  [site, browser] = await Promise.all([startSite({ env: { LEADS: 'store' } }), launchBrowser()]);
});
afterAll(() => Promise.all([site?.stop(), browser?.close()]));

it('keeps the scripts of a first visit within budget on every page', { timeout: 300_000 }, async () => {
  for (const path of [...(await representativePaths(site)), '/busca?q=pentest', '/nao-existe']) {
    const { scripts } = await weigh(browser, site.origin + path, PHONE);
    expect.soft(scripts, path).toBeLessThanOrEqual(SCRIPT_BUDGET);
    expect(scripts, path).toBeGreaterThan(FRAMEWORK_BYTES);
  }
});

it.each([
  ['phone', PHONE, 3],
  ['desktop', DESKTOP, 2],
])("keeps the home page's whole first load within budget on a %s", async (_, viewport, density) => {
  const { scripts, whole } = await weigh(browser, site.origin, viewport, density);
  expect(whole).toBeLessThanOrEqual(HOME_BUDGET);
  expect(whole).toBeGreaterThan(scripts);
});

it('opens the two large scripts with the line that has them compiled ahead', async () => {
  const html = await (await fetch(site.origin)).text();
  for (const name of ['framework', 'site']) {
    const [path] = html.match(new RegExp(`/assets/${name}-[\\w-]+\\.js`));
    const [firstLine] = (await (await fetch(site.origin + path)).text()).split('\n');
    expect(firstLine, path).toBe('//# allFunctionsCalledOnLoad');
  }
});

// One selector such as Tailwind's `last:*:[ul]:…` is enough to have everything under any last child styled again.
it("styles few elements again when the page's content stops being a last child", async () => {
  const page = await openPage(browser, { viewport: PHONE, reducedMotion: 'reduce' });
  await page.goto(site.origin);
  await untilHydrated(page);
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  const elements = await page.evaluate(() => {
    const main = document.querySelector('main');
    main.append(document.createElement('i'));
    return [...main.querySelectorAll('*')].filter((element) => element.checkVisibility()).length;
  });
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const styled = traceEvents.filter(({ name }) => name === 'UpdateLayoutTree');
  const most = Math.max(...styled.map(({ args }) => args.elementCount ?? 0));
  expect(most).toBeGreaterThan(0);
  expect(most).toBeLessThan(elements / 2);
});
