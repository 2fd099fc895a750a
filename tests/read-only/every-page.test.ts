/** The one sweep of the whole site in a browser. A check that must hold on every page belongs here. */
import { afterAll, beforeAll, expect, inject, it } from 'vitest';
import { fixedPaths } from '../../lib/fixed-paths';
import { CALENDAR_PATH, NEWS_PATH } from '../../lib/paths';
import { NO_TRACE, watchedVisitor } from '../security/watch';
import { expectAccessible } from '../support/axe';
import { launchBrowser, openPage } from '../support/browser';
import { SCRIPT_BUDGET } from '../support/weights';

/** React and Remix alone weigh more, so a lower figure means that the scale is broken. */
const FRAMEWORK_BYTES = 60_000;
const MISSING = '/sem-pagina';
const NOT_DOCUMENTS = ['/busca', '/busca?q=seguranca', MISSING];

const site = inject('site');
/** The news page changes by itself once it opens, so tests/news/page.test.ts checks each of its states at rest. */
const checkedByAxe = [...site.representativePaths, ...NOT_DOCUMENTS].filter((path) => path !== NEWS_PATH);
const linkedWithoutScripts = new Map();

let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

/** Runs in the page. */
const bytesOfScripts = () =>
  performance
    .getEntriesByType('resource')
    .filter(({ name }) => name.endsWith('.js'))
    .reduce((bytes, { encodedBodySize }) => bytes + encodedBodySize, 0);

/** Runs in the page. */
async function showEverything() {
  for (const image of document.images) image.loading = 'eager';
  for (const control of document.querySelectorAll('main [role=tab], main summary')) {
    control.click();
    await new Promise(requestAnimationFrame);
  }
}

async function expectWholeWithoutScripts(path) {
  const page = await openPage(browser, { javaScriptEnabled: false, reducedMotion: 'reduce' });
  await page.goto(site.origin + path);
  expect(await page.getByRole('heading', { level: 1 }).count()).toBe(1);
  expect(await page.locator('[role=tabpanel]').filter({ visible: false }).count()).toBe(0);
  const links = page.locator('a:visible');
  linkedWithoutScripts.set(
    path,
    await links.evaluateAll((all) => all.map((link) => link.getAttribute('href'))),
  );
}

it.each([...site.publishedPaths, CALENDAR_PATH, ...NOT_DOCUMENTS])(
  '%s is accessible, light, leaves no trace, and is whole without scripts',
  async (path) => {
    const { page, open, traces } = await watchedVisitor(browser, site.origin, {
      expectedErrors: path === MISSING ? ['404'] : [],
    });
    await open(path);
    if (checkedByAxe.includes(path)) await expectAccessible(page);
    const scripts = await page.evaluate(bytesOfScripts);
    expect.soft(scripts).toBeLessThanOrEqual(SCRIPT_BUDGET);
    expect.soft(scripts).toBeGreaterThan(FRAMEWORK_BYTES);
    await page.evaluate(showEverything);
    if (fixedPaths.includes(path)) await expectWholeWithoutScripts(path);
    expect(await traces()).toEqual(NO_TRACE);
  },
);

it('without scripts, the links seen on those pages lead from the home page to every fixed one', () => {
  const reached = new Set(['/']);
  for (const path of reached)
    for (const href of linkedWithoutScripts.get(path)) if (fixedPaths.includes(href)) reached.add(href);
  expect([...reached].sort()).toEqual(fixedPaths.toSorted());
});
