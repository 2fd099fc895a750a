import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { NEWS_PATH, STOCK_PHOTO_ORIGIN } from '../../lib/paths';
import { launchBrowser, openPage } from '../support/browser';
import { routed } from '../support/content';
import { PHONE } from '../support/sizes';
import { withBothServers } from './sites';
import { NO_TRACE, watchedVisitor } from './watch';

const PHOTO = `${STOCK_PHOTO_ORIGIN}/photo-1`;
const PLAYERS = {
  'https://youtu.be/abcdefghijk': 'https://www.youtube-nocookie.com/embed/abcdefghijk?autoplay=1',
  'https://vimeo.com/123': 'https://player.vimeo.com/video/123?autoplay=1&dnt=1',
};

const sites = withBothServers();
let browser;
beforeAll(async () => {
  browser = await launchBrowser();
  const guide = await sites.embedded.client.fetch('*[_type == "guide" && format == "video"][0]');
  const blocks = [{ _key: 'a', title: 'Foto', imageUrl: PHOTO }];
  const documents = [
    routed('page', '/foto', { sections: [{ _type: 'featureBlocks', _key: 'a', title: 'Fotos', blocks }] }),
    ...Object.keys(PLAYERS).map((videoUrl, at) => ({ ...guide, ...routed('guide', `v${at}`), videoUrl })),
  ];
  await sites.embedded.client.mutate(documents.map((create) => ({ create })));
});
afterAll(() => browser?.close());

async function sendForm(page) {
  const form = page.getByRole('form', { name: 'Formulário de contato' });
  const button = form.getByRole('button', { name: 'Enviar Mensagem' });
  await button.click();
  await form.locator('[aria-invalid=true]').first().waitFor();
  const typed = { email: 'ti@empresa.example', phone: '11912345678' };
  for (const field of await form.getByRole('textbox').all())
    await field.fill(typed[await field.getAttribute('name')] ?? 'Texto de exemplo');
  for (const select of await form.getByRole('combobox').all()) await select.selectOption({ index: 1 });
  await button.click();
  await page
    .getByText(/^Mensagem enviada/i)
    .first()
    .waitFor();
}

describe.each(['embedded', 'hosted'])('a visitor of the %s site', (mode) => {
  const arrive = (options) => watchedVisitor(browser, sites[mode].origin, options);

  it('uses the menus, both forms, the chat, the filters, the search and the news, with no violation, cookie or outside request', async () => {
    const { page, open, traces } = await arrive();
    const header = page.getByRole('banner');
    const toast = page.getByRole('region', { name: 'Notificações' }).getByRole('listitem').first();
    await open('/');
    await sendForm(page);
    await header.getByRole('link', { name: 'Fale Conosco' }).click();
    await page.getByRole('heading', { name: 'Fale Conosco', level: 1 }).waitFor();
    await sendForm(page);

    await page.getByRole('button', { name: 'Conversar com o assistente' }).click();
    await page.getByRole('log').waitFor();
    await page.keyboard.type('Quanto custa?\n');
    await page.getByText('Os preços variam').waitFor();
    await page.getByRole('button', { name: 'Fechar chat' }).first().click();

    await header.getByRole('button', { name: 'Conteúdo' }).press('Enter');
    await header.getByRole('link', { name: 'Blog' }).click();
    await page.getByPlaceholder('Pesquisar artigos...').fill('sessao');
    await page.getByRole('navigation', { name: 'Categorias' }).getByRole('link', { name: 'Ameaças' }).click();
    await page.getByText('1 artigo', { exact: true }).waitFor();

    await header.getByRole('link', { name: 'Buscar no site' }).click();
    await page.getByRole('heading', { name: 'Busca', level: 1 }).waitFor();
    await page.getByRole('searchbox').fill('pentest');
    await page.keyboard.press('Enter');
    await page.locator('#resultados mark').first().waitFor();

    await page.setViewportSize(PHONE);
    await page.getByRole('button', { name: 'Abrir menu' }).click();
    await page.getByRole('dialog', { name: 'Menu' }).getByRole('button', { name: 'Fechar menu' }).click();

    await open(NEWS_PATH);
    await page
      .getByRole('button', { name: /Atualizar/ })
      .first()
      .click();
    await toast.waitFor();
    expect(await toast.evaluate((element) => getComputedStyle(element.parentElement).position)).toBe('fixed');
    expect(await traces()).toEqual(NO_TRACE);
  }, 120_000);

  it('asks other hosts only for a stock photo, and for a video once it is clicked', async () => {
    const { page, open, traces } = await arrive();
    await open('/foto');
    await page.locator(`img[src="${PHOTO}"]`).scrollIntoViewIfNeeded();
    const expected = [`${PHOTO}?w=800&h=533&fit=crop&fm=webp`];
    for (const [at, player] of Object.values(PLAYERS).entries()) {
      await expect.poll(traces).toEqual({ ...NO_TRACE, outside: expected });
      await open(`/conteudo/guias-tutoriais/v${at}`);
      expect((await traces()).outside).toEqual(expected);
      await page.getByRole('link', { name: 'Assistir ao vídeo' }).click();
      expected.push(player);
    }
    await expect.poll(traces).toEqual({ ...NO_TRACE, outside: expected });
  });
});

it('markup injected into a page is blocked, and the watch sees it', async () => {
  const { origin } = sites.embedded;
  const { page, open, traces } = await watchedVisitor(browser, origin, {
    expectedErrors: ['Content Security Policy'],
  });
  const injected = `<script>window.ran = true</script><script src="https://outro.example/a.js"></script>
    <style>p { color: red }</style><img src="/favicon.svg" onload="window.ran = true">`;
  await page.route(`${origin}/contato`, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replace('</body>', `${injected}</body>`) });
  });
  await open('/contato');
  await expect
    .poll(async () => (await traces()).violations.toSorted())
    .toEqual([
      'script-src-attr inline',
      'script-src-elem https://outro.example/a.js',
      'script-src-elem inline',
      'style-src-elem inline',
    ]);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
});

it('a Studio elsewhere may frame a hosted preview, with click-to-edit, and not a visitor’s page', async () => {
  const { origin } = sites.hosted;
  const secret = randomUUID();
  await sites.embedded.client.create({ _id: `drafts.${secret}`, _type: 'sanity.previewUrlSecret', secret });
  const page = await openPage(browser, { expectedErrors: ['frame-ancestors'] });
  // Otherwise Chromium keeps a page that a test made up from framing a loopback address.
  await page.context().grantPermissions(['local-network-access']);
  const frame = async (path) => {
    const body = `<link rel="icon" href="data:,"><iframe width="1200" height="800" src="${origin}${path}"></iframe>`;
    await page.route('http://localhost:3333/**', (route) =>
      route.fulfill({ contentType: 'text/html', body }),
    );
    await page.goto('http://localhost:3333/');
    return page.frameLocator('iframe');
  };

  await Promise.all([
    page.waitForEvent('console', (message) => message.text().includes('frame-ancestors')),
    frame('/contato'),
  ]);
  const preview = await frame(
    `/preview/enable?sanity-preview-secret=${secret}&sanity-preview-pathname=/contato`,
  );
  await preview.locator('h1[data-sanity]').waitFor();
});
