import { afterAll, beforeAll, describe, expect, inject, it } from 'vitest';
import { launchBrowser, openPage, untilHydrated } from '../support/browser';
import { DESKTOP, PHONE } from '../support/sizes';

const site = inject('site');
let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

async function open(path, viewport = DESKTOP) {
  const page = await openPage(browser, { javaScriptEnabled: false, reducedMotion: 'reduce', viewport });
  await page.goto(site.origin + path);
  return page;
}

const pathOf = (page) => new URL(page.url()).pathname;

describe('with JavaScript off', () => {
  it.each([
    ['/', ['Cybersecurity', 'Blockchain', 'Desenvolvimento', 'Redes']],
    ['/solucoes', ['Cybersecurity', 'Blockchain', 'Desenvolvimento', 'Redes']],
    ['/servicos/cybersecurity/pentest-detalhado', ['Black Box', 'Gray Box', 'White Box']],
  ])('the tabs of %s stand each under its name, with no dead button', async (path, names) => {
    const page = await open(path, PHONE);
    const texts = await page.getByRole('tabpanel').allInnerTexts();
    expect(texts.map((text) => text.split('\n')[0])).toEqual(names.map((name) => name.toUpperCase()));
    expect(await page.getByRole('tab').count()).toBe(0);
    expect(await page.getByRole('button', { name: /assistente|frase/ }).count()).toBe(0);
  });

  it('the dropdowns open on hover and on focus', async () => {
    const page = await open('/termos-servico');
    const header = page.getByRole('banner');
    await header.getByRole('button', { name: 'Serviços' }).hover();
    await header.getByRole('link', { name: 'DevNet' }).click();
    await expect.poll(() => pathOf(page)).toBe('/servicos/desenvolvimento/devnet');

    await header.getByRole('button', { name: 'Conteúdo' }).press('Tab');
    await page.keyboard.press('Enter');
    await expect.poll(() => pathOf(page)).toBe('/conteudo/blog');
  });

  it('the full-screen menu opens, closes and expands', async () => {
    const page = await open('/termos-servico', PHONE);
    const menu = page.getByRole('dialog', { name: 'Menu' });
    await page.getByRole('button', { name: 'Abrir menu' }).click();
    await menu.getByRole('button', { name: 'Fechar menu' }).click();
    expect(await menu.count()).toBe(0);

    await page.getByRole('button', { name: 'Abrir menu' }).click();
    await menu.getByText('Serviços', { exact: true }).click();
    await menu.getByRole('link', { name: 'DevNet' }).click();
    await expect.poll(() => pathOf(page)).toBe('/servicos/desenvolvimento/devnet');
  });

  it.each(['/', '/contato'])('the form on %s gives way to the e-mail and the phone', async (path) => {
    const page = await open(path);
    expect(await page.getByRole('textbox').count()).toBe(0);
    const offer = page.getByRole('paragraph').filter({ hasText: 'O formulário precisa de JavaScript.' });
    const hrefs = await offer.getByRole('link').evaluateAll((links) => links.map(({ href }) => href));
    expect(hrefs).toEqual([expect.stringMatching(/^mailto:contato@/), 'tel:+551100000000']);
  });
});

describe('before the scripts arrive', () => {
  it.each(['/', '/contato'])('what is typed on %s reaches no URL or request, and is kept', async (path) => {
    const page = await openPage(browser);
    const requests = [];
    let letScriptsIn;
    const held = new Promise((resolve) => (letScriptsIn = resolve));
    await page.route(/\.js$/, (route) => held.then(() => route.continue()));
    page.on('request', (request) => requests.push(`${request.url()} ${request.postData()}`));
    await page.goto(site.origin + path, { waitUntil: 'commit' });

    const form = page.getByRole('form', { name: 'Formulário de contato' });
    await form.getByLabel('Mensagem').fill('sigiloso');
    await form.getByLabel('Assunto').selectOption('redes');
    await form.getByLabel('Nome').fill('sigiloso');
    await page.keyboard.press('Enter');
    await form.getByRole('button').click();
    expect(await page.evaluate(() => history.scrollRestoration), 'not hydrated yet').toBe('auto');

    letScriptsIn();
    await untilHydrated(page);
    expect(page.url()).toBe(site.origin + path);
    expect(requests.filter((request) => request.includes('sigiloso'))).toEqual([]);
    const values = ['Nome', 'Assunto', 'Mensagem'].map((label) => form.getByLabel(label).inputValue());
    expect(await Promise.all(values)).toEqual(['sigiloso', 'redes', 'sigiloso']);
  });
});

it('the form checks its fields with no further script, which a deployment may have taken away', async () => {
  const page = await openPage(browser);
  await page.goto(`${site.origin}/contato`);
  await untilHydrated(page);
  await page.context().setOffline(true);
  await page.getByRole('textbox', { name: 'Mensagem' }).fill('Rascunho');
  await page.getByRole('button', { name: 'Enviar Mensagem' }).click();
  await page.getByText('E-mail inválido.').waitFor();
  expect(await page.getByRole('textbox', { name: 'Mensagem' }).inputValue()).toBe('Rascunho');
});
