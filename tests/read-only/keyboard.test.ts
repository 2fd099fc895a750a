import { afterAll, beforeAll, describe, expect, inject, it } from 'vitest';
import { launchBrowser, openPage, untilHydrated } from '../support/browser';
import { DESKTOP, PHONE } from '../support/sizes';

const MAX_STOPS = 200;

const site = inject('site');
let browser;
beforeAll(async () => {
  browser = await launchBrowser();
});
afterAll(() => browser?.close());

/** Runs in the page: what has the focus, and what keeps a sighted visitor from seeing that. */
async function inspectFocus() {
  await new Promise(requestAnimationFrame);
  const focused = document.activeElement;
  const name = (focused.ariaLabel ?? (focused.labels?.[0] ?? focused).textContent).trim().slice(0, 60);
  const faults = [];

  const ringed = [null, '::after'].some((part) => getComputedStyle(focused, part).outlineStyle !== 'none');
  if (!ringed) faults.push('has no focus ring');

  const { top, bottom, left, right, height } = focused.getBoundingClientRect();
  if (bottom <= 0 || top >= innerHeight || right <= 0 || left >= innerWidth) faults.push('is off the screen');

  // A whole panel, or a table that scrolls, is too big to stay clear of everything.
  const floating = height > 300 ? [] : document.querySelectorAll('header, nav, aside > button');
  for (const cover of floating) {
    const { position, zIndex } = getComputedStyle(cover);
    if (!['sticky', 'fixed'].includes(position) || cover.contains(focused)) continue;
    if (focused.closest('dialog') || Number(getComputedStyle(focused).zIndex) > Number(zIndex)) continue;
    const over = cover.getBoundingClientRect();
    if (top < over.bottom - 1 && bottom > over.top + 1 && left < over.right && right > over.left)
      faults.push(`is under ${cover.ariaLabel ?? cover.localName}`);
  }
  return { name, faults };
}

/** Presses the key until the focus is on what has this name, checking every stop. Gives how many there were. */
async function moveTo(page, name, key = 'Tab') {
  for (let stops = 1; stops <= MAX_STOPS; stops++) {
    await page.keyboard.press(key);
    const focus = await page.evaluate(inspectFocus);
    expect.soft(focus.faults, `"${focus.name}" after ${key}`).toEqual([]);
    if (focus.name.startsWith(name)) return stops;
  }
  throw new Error(`${key} never reached "${name}".`);
}

async function choose(page, ...names) {
  for (const name of names) {
    await moveTo(page, name);
    await page.keyboard.press('Enter');
  }
}

describe.each([DESKTOP, PHONE])('by keyboard alone, at $width px', (viewport) => {
  async function open(path) {
    const page = await openPage(browser, { viewport, reducedMotion: 'reduce' });
    await page.goto(site.origin + path);
    await untilHydrated(page);
    return page;
  }

  it.each(['/', '/produtos', '/contato', '/conteudo/guias-tutoriais', '/politica-privacidade'])(
    'the focus stays in sight down %s and back up',
    async (path) => {
      const page = await open(path);
      const down = await moveTo(page, 'Conversar com o assistente');
      expect(await moveTo(page, 'Pular para o conteúdo', 'Shift+Tab')).toBe(down - 1);
    },
  );

  it('going through the header does not lose the place on the page', async () => {
    const page = await open('/termos-servico');
    await page.evaluate(() => scrollTo(0, 1500));
    await moveTo(page, viewport === PHONE ? 'Abrir menu' : 'Fale Conosco');
    expect(await page.evaluate(() => scrollY)).toBe(1500);
  });

  it('a visitor goes from the menu to a service, its tabs, the form and the chat', async () => {
    const page = await open('/');
    const { keyboard } = page;
    await choose(page, ...(viewport === PHONE ? ['Abrir menu'] : []), 'Serviços', 'Pentest');
    await page.getByRole('tab', { name: 'Black Box' }).waitFor();

    await moveTo(page, 'Black Box');
    await moveTo(page, 'White Box', 'ArrowRight');
    await keyboard.press('Space');
    await page.getByRole('tabpanel', { name: 'White Box' }).waitFor();
    await moveTo(page, 'Solicitar um pentest', 'Shift+Tab');
    await keyboard.press('Enter');
    await page.getByRole('heading', { name: 'Fale Conosco' }).waitFor();

    for (const [label, text] of Object.entries({ Nome: 'Zé', 'E-mail': 'ti@e.example', Mensagem: 'Olá' })) {
      await moveTo(page, label);
      await keyboard.type(text);
    }
    await choose(page, 'Enviar Mensagem');
    await page.getByText('Mensagem enviada!').waitFor();

    await choose(page, 'Conversar com o assistente');
    await page.getByRole('log').waitFor();
    await keyboard.type('Quanto custa?\n');
    await page.getByText('Os preços variam').waitFor();
    await moveTo(page, 'Fechar chat', 'Shift+Tab');
    await keyboard.press('Enter');
    expect(await page.evaluate(inspectFocus)).toEqual({
      name: 'Conversar com o assistente virtual',
      faults: [],
    });
  });
});
