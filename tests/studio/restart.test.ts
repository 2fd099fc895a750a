import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { MAX_REPLAYED_CHANGES } from '../../server/embedded/content-lake/limits';
import { launchBrowser } from '../support/browser';
import { scratch } from '../support/commands';
import { copySeededData, freePort, startSite } from '../support/site';
import { editPath, openStudio } from '../support/studio';
import { clickAfter, givenPost, input, publishButton, stored, untilEditable } from '../support/studio-form';

/** What the browser itself logs about a server that is not there. */
const OUTAGE_ERRORS = ['net::ERR_', 'WebSocket connection to'];

let browser;

beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

async function openPost(expectedErrors = OUTAGE_ERRORS) {
  const env = { DATA_DIR: await scratch(), PORT: await freePort() };
  await copySeededData(env.DATA_DIR);
  async function start() {
    const site = await startSite({ env });
    onTestFinished(async () => void (await site.stop()));
    return site;
  }
  const site = await start();
  const id = await givenPost(site, 'reinicio', { title: 'Título' });
  const page = await openStudio(browser, site, { path: editPath('post', id), expectedErrors });
  await untilEditable(page);
  return { site, start, id, draft: `drafts.${id}`, page };
}

it('saves what is typed before, during and after the server is killed', async () => {
  const { site, start, id, draft, page } = await openPost();
  await clickAfter(page, 'Segundo.');
  await page.keyboard.type(' Antes.');
  await stored(site, draft, 'body[1].children[0].text').toBe('Segundo. Antes.');

  await Promise.all([page.keyboard.type(' Na queda.'), site.stop('SIGKILL')]);
  await page.keyboard.type(' Sem servidor.');
  await page.waitForEvent('requestfailed', (request) => request.url().includes('/data/actions/'));
  const restarted = await start();
  await restarted.client.patch(draft).set({ title: 'Mudado por outra pessoa' }).commit();
  await page.keyboard.type(' Depois.');

  const text = 'Segundo. Antes. Na queda. Sem servidor. Depois.';
  await stored(restarted, draft, 'body[1].children[0].text').toBe(text);
  await expect.poll(() => input(page, 'title').inputValue()).toBe('Mudado por outra pessoa');
  await publishButton(page).click();
  await stored(restarted, id, 'body[1].children[0].text').toBe(text);
  expect(await restarted.stop()).toBe(0);
}, 120_000);

it('fetches the form anew when it has missed too much to be told', async () => {
  const { site, start, id, draft, page } = await openPost();
  await page.route('**/users/me', (route) => route.abort());
  await site.stop();
  const restarted = await start();
  await restarted.client.patch(id).set({ title: 'Importado' }).commit();
  await restarted.client.mutate(Array(MAX_REPLAYED_CHANGES).fill({ create: { _type: 'imported' } }));
  await page.unroute('**/users/me');

  await expect.poll(() => page.locator('#title').inputValue(), { timeout: 60_000 }).toBe('Importado');
  await input(page, 'title').fill('Importado e editado');
  await stored(restarted, draft, 'title').toBe('Importado e editado');
}, 120_000);

it('applies a save once when its answer is lost', async () => {
  const { site, draft, page } = await openPost(['net::ERR_CONNECTION_RESET']);
  const loseAnswer = async (route) => {
    await route.fetch();
    await route.abort('connectionreset');
  };
  await page.route('**/data/actions/**', loseAnswer, { times: 1 });
  await input(page, 'title').press('End');
  await page.keyboard.type(' único');
  await stored(site, draft, 'title').toBe('Título único');
  await page.keyboard.type(', e só.');
  await stored(site, draft, 'title').toBe('Título único, e só.');
}, 120_000);
