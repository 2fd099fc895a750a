import type { Browser, Page } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { launchBrowser, newProfile, openPage } from './browser';
import { type Site, type SiteOptions, startSite, STUDIO_PASSWORD } from './site';

type Credentials = { name?: string; password?: string };
type Origin = Pick<Site, 'origin'>;

/** Posts the login form as a browser on the site would, and gives the answer without following it. `next` is where to go on to. */
export function postLogin(
  { origin }: Origin,
  { name = 'admin', password = STUDIO_PASSWORD, next = '' }: Credentials & { next?: string } = {},
  headers: Record<string, string> = {},
) {
  return fetch(`${origin}/v1/auth/login?origin=${encodeURIComponent(next)}`, {
    method: 'POST',
    body: new URLSearchParams({ name, password }),
    headers: { Origin: origin, ...headers },
    redirect: 'manual',
  });
}

/** The headers that make a `fetch`, a client or a WebSocket an editor's. */
export async function editorHeaders(site: Origin, credentials?: Credentials) {
  const response = await postLogin(site, credentials);
  const [cookie] = response.headers.getSetCookie();
  if (!cookie) throw new Error(`The login was refused with ${response.status}.`);
  return { Cookie: cookie.replace(/;.*/, ''), Origin: site.origin };
}

/** Who the lake takes these headers for: `{}` if nobody. */
export const currentUser = async ({ origin }: Origin, headers: Record<string, string>) =>
  (await fetch(`${origin}/v1/users/me`, { headers })).json();

/** Opens `path` of the Studio, fills in the login page that it leads to, and waits for the Studio's toolbar. */
export async function logIn(
  page: Page,
  { origin }: Origin,
  { name = 'admin', password = STUDIO_PASSWORD, path = '' }: Credentials & { path?: string } = {},
): Promise<void> {
  await page.goto(`${origin}/studio${path}`);
  await page.getByLabel('Nome', { exact: true }).fill(name);
  await page.getByLabel('Senha', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Entrar' }).click();
  await page.getByTestId('studio-navbar').waitFor();
}

/** The path, below /studio, of a document's form. A new id makes a new document. */
export const editPath = (type: string, id: string) => `/intent/edit/id=${id};type=${type}`;

type StudioOptions = Credentials & { path?: string } & Parameters<typeof openPage>[1];

/** Posts the login first, which saves loading the Studio only to be sent to its login page. */
async function enter(
  page: Page,
  { origin }: Origin,
  { name = 'admin', password = STUDIO_PASSWORD, path = '' }: StudioOptions,
) {
  await page.request.post(`${origin}/v1/auth/login`, {
    form: { name, password },
    headers: { Origin: origin, Accept: 'application/json' },
    failOnStatusCode: true,
  });
  await page.goto(`${origin}/studio${path}`);
  await page.getByTestId('studio-navbar').waitFor();
}

/** A new browser profile, logged in and at `path`. As with `openPage`, a console error fails the test. */
export async function openStudio(
  browser: Browser,
  site: Origin,
  { name, password, path, ...pageOptions }: StudioOptions = {},
): Promise<Page> {
  const page = await openPage(browser, pageOptions);
  await enter(page, site, { name, password, path });
  return page;
}

/** Moves inside the Studio as Back and Forward do, with no page load. */
function navigate(page: Page, path: string) {
  return page.evaluate((url) => {
    history.pushState(null, '', url);
    dispatchEvent(new PopStateEvent('popstate'));
  }, `/studio${path}`);
}

/**
 * One site and one browser for a file's tests: `const studio = withStudio()`. The Studio takes seconds to load, so
 * `studio.goTo(path)` gives each test the same tab. One that logs out, leaves a message on the screen, changes the
 * browser or needs a second editor takes a profile of its own, with `studio.open({ path })`.
 */
export function withStudio(options?: SiteOptions) {
  let site: Site;
  let browser: Browser;
  let shared: { page: Page; errors: string[] } | undefined;
  beforeAll(async () => {
    [site, browser] = await Promise.all([startSite(options), launchBrowser()]);
  });
  afterAll(() => Promise.all([browser?.close(), site?.stop()]));

  async function goTo(path = '/structure'): Promise<Page> {
    if (shared) await navigate(shared.page, path);
    else {
      const { context, errors } = await newProfile(browser, { timezoneId: 'America/Sao_Paulo' });
      shared = { page: await context.newPage(), errors };
      await enter(shared.page, site, { path });
    }
    const { page, errors } = shared;
    onTestFinished(async ({ task }) => {
      if (task.result?.state === 'fail') {
        shared = undefined;
        return page.context().close();
      }
      await navigate(page, '/structure');
      await page.getByTestId('document-pane').waitFor({ state: 'detached' });
      expect(errors.splice(0)).toEqual([]);
    });
    return page;
  }

  return {
    get site() {
      return site;
    },
    get browser() {
      return browser;
    },
    goTo,
    open: (studioOptions?: StudioOptions) => openStudio(browser, site, studioOptions),
  };
}
