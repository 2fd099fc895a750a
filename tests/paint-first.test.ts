import { setTimeout as delay } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { launchBrowser, openPage, untilHydrated } from './support/browser';
import { representativePaths } from './support/content';
import { serveOnLoopback } from './support/loopback';
import { startSite } from './support/site';
import { DESKTOP, PHONE } from './support/sizes';

let site, browser;

beforeAll(async () => {
  [site, browser] = await Promise.all([startSite(), launchBrowser()]);
});
afterAll(() => Promise.all([site?.stop(), browser?.close()]));

/** The site on a slow connection: the document at `path` stops before `cutAt`, until `sendRest` is called. */
async function serveInTwoParts(path, cutAt, edit = (html) => html) {
  let finish;
  const origin = await serveOnLoopback(async (request, response) => {
    const answer = await fetch(site.origin + request.url);
    response.writeHead(answer.status, { 'content-type': answer.headers.get('content-type') });
    if (request.url !== path) return response.end(Buffer.from(await answer.arrayBuffer()));
    const html = edit(await answer.text());
    const cut = html.indexOf(cutAt, html.indexOf('<main'));
    expect(cut, cutAt).toBeGreaterThan(0);
    response.write(html.slice(0, cut));
    finish = () => response.end(html.slice(cut));
  });
  return { origin, sendRest: () => finish() };
}

it('moves nothing when the document pauses inside artwork that is placed from the bottom', async () => {
  const { origin, sendRest } = await serveInTwoParts('/', '<clipPath');
  const page = await openPage(browser, { viewport: PHONE });
  await page.goto(origin, { waitUntil: 'commit' });
  // Long enough for a browser that would paint this half to have done so.
  await delay(1500);
  sendRest();
  await untilHydrated(page);
  const shifts = await page.evaluate(() => {
    const observer = new PerformanceObserver(() => {});
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().map(({ value }) => value);
  });
  expect(shifts).toEqual([]);
});

it('starts the app without a transition, whose first use is a long task', async () => {
  const page = await openPage(browser, { viewport: PHONE });
  await page.addInitScript(
    `started = []; addEventListener('transitionrun', (e) => started.push(e.propertyName))`,
  );
  await page.goto(`${site.origin}/conteudo/blog`);
  await page.locator('body > header.bg-transparent').waitFor();
  const started = await page.evaluate(async () => {
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    return window.started;
  });
  expect(started).toEqual([]);
});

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

describe('the first screen is laid out before the rest', () => {
  const isFooterLaidOut = (page) =>
    page.evaluate(() => document.querySelector('body > footer > *').checkVisibility());

  /** A tab whose pages stay as they were first painted. */
  async function openStalled(viewport) {
    const page = await openPage(browser, { viewport, reducedMotion: 'reduce' });
    await page.addInitScript('setTimeout = () => {}');
    return page;
  }

  it('skips what is far below, until the starter has run', async () => {
    const stalled = await openStalled(PHONE);
    await stalled.goto(site.origin);
    expect(await isFooterLaidOut(stalled)).toBe(false);

    const page = await openPage(browser, { viewport: PHONE });
    await page.goto(site.origin);
    await untilHydrated(page);
    expect(await isFooterLaidOut(page)).toBe(true);
    expect(await page.evaluate(() => document.adoptedStyleSheets.length)).toBe(0);
  });

  it('lets the keyboard reach a piece that is still skipped', async () => {
    const page = await openStalled(PHONE);
    await page.goto(site.origin);
    expect(await isFooterLaidOut(page)).toBe(false);
    await page.locator('body > footer ~ * button').first().focus();
    await page.keyboard.press('Shift+Tab');
    const last = page.locator('body > footer a').last();
    expect(await last.evaluate((link) => link === document.activeElement)).toBe(true);
  });

  it('shows each piece that is scrolled to, although the rest of the document never comes', async () => {
    const { origin } = await serveInTwoParts('/', '</main>', (html) =>
      html.replace(/<link rel="expect".*?>/, ''),
    );
    const page = await openStalled(PHONE);
    await page.goto(origin, { waitUntil: 'commit' });
    await page.locator('main form').waitFor({ state: 'attached' });
    await page.evaluate(() => stop());
    const last = page.locator('main section').last();
    expect(await last.getByRole('heading').count()).toBe(0);
    await expect
      .poll(async () => {
        await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
        return last.getByRole('heading').count();
      })
      .toBeGreaterThan(0);
  });

  it('shows the pieces that a larger window uncovers', async () => {
    const page = await openStalled(PHONE);
    await page.goto(site.origin);
    expect(await isFooterLaidOut(page)).toBe(false);
    await page.setViewportSize({ width: DESKTOP.width, height: 9000 });
    await expect.poll(() => isFooterLaidOut(page)).toBe(true);
  });

  it('prints the pieces that are still skipped', async () => {
    const page = await openStalled(PHONE);
    await page.goto(site.origin);
    const heading = page.locator('main section h2').last();
    expect(await heading.isVisible()).toBe(false);
    await page.emulateMedia({ media: 'print' });
    expect(await heading.isVisible()).toBe(true);
  });

  it('skips a piece with a form, which a browser looks into for its autofill', async () => {
    const page = await openStalled(PHONE);
    await page.goto(site.origin);
    expect(await page.locator('main form').evaluate((form) => form.getClientRects().length)).toBe(0);
  });

  it('gives the app a whole page in a tab that is never painted', async () => {
    const page = await openPage(browser, { viewport: PHONE });
    await page.addInitScript('requestAnimationFrame = () => {}');
    await page.goto(site.origin);
    await expect
      .poll(() => page.evaluate(() => history.scrollRestoration), { timeout: 20_000 })
      .toBe('manual');
    expect(await isFooterLaidOut(page)).toBe(true);
  });

  it.each([
    ['phone', PHONE],
    ['desktop', DESKTOP],
  ])(
    'moves nothing on the screen of a %s when the rest follows',
    { timeout: 120_000 },
    async (_, viewport) => {
      const page = await openStalled(viewport);
      for (const path of await representativePaths(site)) {
        await page.goto(site.origin + path);
        const { waiting, before, after } = await page.evaluate(async () => {
          await document.fonts.ready;
          for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
          const onScreen = () =>
            [...document.querySelectorAll('body :is(h1, h2, h3, p, a, img, input)')]
              .filter((element) => element.checkVisibility())
              .map((element) => element.getBoundingClientRect().toJSON())
              .filter(({ top }) => top < innerHeight);
          const pieces = [...document.querySelectorAll('[data-piece]')].filter((piece) =>
            piece.checkVisibility(),
          );
          const waiting = pieces
            .filter((piece) => piece.getBoundingClientRect().top < innerHeight)
            .map((piece) => `${piece.tagName} at ${piece.getBoundingClientRect().top}`);
          const before = onScreen();
          document.adoptedStyleSheets = [];
          return { waiting, before, after: onScreen() };
        });
        // They would be empty.
        expect.soft(waiting, path).toEqual([]);
        expect(before.length, path).toBeGreaterThan(0);
        expect.soft(before, path).toEqual(after);
      }
    },
  );

  it('releases a piece that reaches the screen late, in a browser that paints half a document', async () => {
    const { origin, sendRest } = await serveInTwoParts('/conteudo/blog', '<section data-piece', (html) =>
      html.replace(/<link rel="expect".*?>/, ''),
    );
    const page = await openStalled(DESKTOP);
    await page.goto(`${origin}/conteudo/blog`, { waitUntil: 'commit' });
    await page.waitForFunction(() => performance.getEntriesByType('paint').length > 0);
    sendRest();
    await page.waitForLoadState();
    await expect.poll(() => page.locator('main section').first().getAttribute('data-piece')).toBeNull();
    expect(await isFooterLaidOut(page)).toBe(false);
  });

  it.each([
    ['an anchor', (page) => page.goto(`${site.origin}/#conteudo`)],
    ['a text fragment', (page) => page.goto(`${site.origin}/#:~:text=Atalaia`)],
    [
      'a link followed meanwhile',
      (page) => page.goto(site.origin).then(() => page.locator('a[href="#conteudo"]').dispatchEvent('click')),
    ],
    ['a reload', (page) => page.goto(site.origin).then(() => page.reload())],
    [
      'the Back button',
      async (page) => {
        await page.goto(site.origin);
        await page.goto(`${site.origin}/robots.txt`);
        await page.goBack();
      },
    ],
  ])('guesses no height for %s, which must land on a true position', async (_, arrive) => {
    const page = await openStalled(PHONE);
    await arrive(page);
    expect(await isFooterLaidOut(page)).toBe(true);
  });
});
