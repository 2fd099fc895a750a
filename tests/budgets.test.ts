import { afterAll, beforeAll, expect, it } from 'vitest';
import { launchBrowser } from './support/browser';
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
