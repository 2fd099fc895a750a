import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { LEAD_PATHS } from '../../lib/paths';
import { expectAccessible } from '../support/axe';
import { launchBrowser, openPage, untilHydrated } from '../support/browser';
import { startSite } from '../support/site';
import { databaseOf, leadsOf, message, newEmail, STORE } from './visitor';

const COURSES = '/conteudo/treinamentos';
const REPORTS = '/conteudo/relatorios';
const LABELS = { name: 'Nome', email: 'E-mail', phone: 'Telefone', company: 'Empresa', message: 'Mensagem' };
let storing, simulating, database, browser;
let visitors = 0;

beforeAll(async () => {
  [storing, simulating, browser] = await Promise.all([
    startSite({ env: STORE }),
    startSite(),
    launchBrowser(),
  ]);
  database = await databaseOf(storing);
  await leadsOf(database);
});
afterAll(() => Promise.all([browser?.close(), storing?.stop(), simulating?.stop()]));

const newTab = () =>
  openPage(browser, {
    reducedMotion: 'reduce',
    extraHTTPHeaders: { 'X-Forwarded-For': `10.1.0.${++visitors}` },
    expectedErrors: ['status of 404', 'ERR_FAILED'],
  });

async function visit(path, site = storing) {
  const page = await newTab();
  await page.goto(site.origin + path);
  await untilHydrated(page);
  return page;
}

const form = (page) => page.getByRole('form', { name: 'Formulário de contato' });
const box = (page) => page.getByRole('form', { name: 'Newsletter' });
const field = (page, name) => form(page).getByRole('textbox', { name: LABELS[name] });
const subject = (page) => form(page).getByLabel('Assunto');
const notices = (page) => page.getByRole('region', { name: 'Notificações' });
const send = (page) => form(page).getByRole('button').click();
const confirmed = (page) => notices(page).getByText('Entraremos em contato em breve.').waitFor();
const expectValue = (control, value) => expect.poll(() => control.inputValue()).toBe(value);

async function reload(page) {
  await page.reload();
  await untilHydrated(page);
}

async function fillIn(page, sent) {
  for (const name of Object.keys(LABELS)) if (sent[name]) await field(page, name).fill(sent[name]);
  await form(page).getByLabel('Setor').selectOption(sent.sector);
  await subject(page).selectOption(sent.subject);
}

async function readPrivacyPolicy(page) {
  await page.getByRole('contentinfo').getByRole('link', { name: 'Política de Privacidade' }).click();
  await page.getByRole('heading', { name: 'Política de Privacidade', level: 1 }).waitFor();
}

/** Follows a course's link, and gives the message that it carries. */
async function enrol(page, index) {
  const link = page.getByRole('link', { name: 'Inscrever-se' }).nth(index);
  const carried = new URL(await link.getAttribute('href'), page.url()).searchParams.get('mensagem');
  await link.click();
  await form(page).waitFor();
  return carried;
}

/** Holds the next post in the browser, and gives it once it has been made. */
async function holdPost(page, click) {
  let made;
  const post = new Promise((resolve) => (made = resolve));
  await page.route(`**${LEAD_PATHS.json}`, made, { times: 1 });
  await click();
  return post;
}

/** A new build has other file names. */
const deploy = (page) => page.route('**/assets/*.js', (route) => route.fulfill({ status: 404 }));

const CONTACT_FORMS = [
  ['/contato', { phone: '' }],
  ['/', {}],
];

describe('a page left open across a deployment', () => {
  it.each(CONTACT_FORMS)('checks and sends the form at %s', async (path, changes) => {
    const sent = message({ page: path, ...changes });
    const page = await visit(path);
    await deploy(page);
    await fillIn(page, { ...sent, email: 'sem-arroba' });
    await send(page);
    await page.getByText('E-mail inválido.').waitFor();
    await field(page, 'email').fill(sent.email);
    await send(page);
    await confirmed(page);
    expect(await leadsOf(database, sent.email)).toMatchObject([sent]);
  });

  it('confirms a simulated form', async () => {
    const page = await visit('/contato', simulating);
    await deploy(page);
    await fillIn(page, message({ phone: '' }));
    await send(page);
    await confirmed(page);
    await expectValue(field(page, 'message'), '');
  });

  it('subscribes to the newsletter', async () => {
    const email = newEmail();
    const page = await visit(REPORTS);
    await deploy(page);
    await box(page).getByRole('textbox').fill(email);
    await box(page).getByRole('button').click();
    await page.getByText('Inscrição recebida').waitFor();
    expect(await leadsOf(database, email)).toHaveLength(1);
  });
});

describe('a reload', () => {
  it.each(CONTACT_FORMS)('keeps what was typed at %s, until it is sent', async (path, changes) => {
    const sent = message({ page: path, ...changes });
    const page = await visit(path);
    await fillIn(page, sent);
    await reload(page);
    await reload(page);
    await expectValue(field(page, 'message'), sent.message);
    await send(page);
    await confirmed(page);
    expect(await leadsOf(database, sent.email)).toMatchObject([sent]);

    await reload(page);
    await expect.poll(() => page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain(sent.email);
    await expectValue(field(page, 'message'), '');
  });

  it('keeps the address in a newsletter box, in either mode', async () => {
    for (const site of [storing, simulating]) {
      const page = await visit(REPORTS, site);
      await box(page).getByRole('textbox').fill('compras@empresa');
      await reload(page);
      await expectValue(box(page).getByRole('textbox'), 'compras@empresa');
    }
  });

  it('finishes a send that it cut short, as one lead', async () => {
    const sent = message({ page: '/contato', phone: '' });
    const page = await visit('/contato');
    await fillIn(page, sent);
    await (await holdPost(page, () => send(page))).fetch();
    await reload(page);
    await confirmed(page);
    expect(await leadsOf(database, sent.email)).toMatchObject([sent]);
    await expectValue(field(page, 'message'), '');
  });
});

describe('a send that fails after the visitor has moved on', () => {
  it.each(CONTACT_FORMS)('tells them, and leads back to the text at %s', async (path, changes) => {
    const sent = message({ page: path, ...changes });
    const page = await visit(path);
    await fillIn(page, sent);
    const post = await holdPost(page, () => send(page));
    await readPrivacyPolicy(page);
    await post.abort();
    await notices(page).getByText('Sua mensagem não chegou').waitFor();
    await expectAccessible(page);

    await reload(page);
    await notices(page).getByRole('link', { name: 'Voltar ao formulário' }).click();
    await form(page).getByRole('alert').getByText('Verifique sua conexão').waitFor();
    expect(await notices(page).getByRole('listitem').count()).toBe(0);
    await send(page);
    await confirmed(page);
    expect(await leadsOf(database, sent.email)).toMatchObject([sent]);
  });

  it('tells a subscriber too, who can close the notice and still has the address', async () => {
    const email = newEmail();
    const page = await visit(REPORTS);
    await box(page).getByRole('textbox').fill(email);
    const post = await holdPost(page, () => box(page).getByRole('button').click());
    await readPrivacyPolicy(page);
    await post.abort();
    await notices(page).getByText('Sua inscrição não chegou').waitFor();
    await notices(page).getByRole('button', { name: 'Fechar aviso' }).click();
    expect(await notices(page).getByRole('listitem').count()).toBe(0);
    await page.goBack();
    await expectValue(box(page).getByRole('textbox'), email);
  });
});

describe('a link that fills the form in', () => {
  it('names the course that was chosen last, and keeps the edit of the first for Back', async () => {
    const email = newEmail();
    const page = await visit(COURSES);
    const edited = `${await enrol(page, 0)} Somos três.`;
    const firstAddress = page.url();
    await field(page, 'name').fill('Zé');
    await field(page, 'email').fill(email);
    await field(page, 'message').fill(edited);
    await page.goBack();
    const second = await enrol(page, 1);
    await send(page);
    await confirmed(page);
    expect(await leadsOf(database, email)).toMatchObject([{ name: 'Zé', message: second }]);

    await page.goBack();
    expect(await enrol(page, 1)).toBe(second);
    await expectValue(field(page, 'message'), second);
    await page.goto(firstAddress);
    await expectValue(field(page, 'message'), edited);
  });

  it('leaves a changed subject as it is, through Back and a reload', async () => {
    const page = await visit(COURSES);
    await enrol(page, 0);
    await subject(page).selectOption('outro');
    await readPrivacyPolicy(page);
    await page.goBack();
    await expectValue(subject(page), 'outro');
    await reload(page);
    await expectValue(subject(page), 'outro');
  });

  it('leaves what was changed before the scripts ran', async () => {
    const page = await newTab();
    let arrive;
    const arrived = new Promise((resolve) => (arrive = resolve));
    await page.route('**/assets/*.js', (route) => arrived.then(() => route.continue()));
    await page.goto(`${storing.origin}/contato?assunto=redes&mensagem=Curso`);
    await field(page, 'message').fill('Curso para três');
    await subject(page).selectOption('outro');
    arrive();
    await untilHydrated(page);
    await readPrivacyPolicy(page);
    await page.goBack();
    await expectValue(field(page, 'message'), 'Curso para três');
    await expectValue(subject(page), 'outro');
  });
});

it('sends once on a double click, and gives the button its focus back, twice in a row', async () => {
  const page = await visit('/');
  const button = form(page).getByRole('button');
  let posts = 0;
  page.on('request', (request) => (posts += Number(request.method() === 'POST')));
  for (const round of [1, 2]) {
    await fillIn(page, message());
    await button.dblclick();
    await expectValue(field(page, 'message'), '');
    await expect.poll(() => button.evaluate((element) => element.matches(':focus'))).toBe(true);
    expect(posts).toBe(round);
  }
});

it('sends from a browser that allows no storage, and takes p&d@ for an address', async () => {
  const sent = message({ email: 'p&d@empresa.com.br', page: '/contato', phone: '' });
  const page = await newTab();
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Off', 'SecurityError');
    };
  });
  await page.goto(`${storing.origin}/contato`);
  await untilHydrated(page);
  await fillIn(page, sent);
  await readPrivacyPolicy(page);
  await page.goBack();
  await send(page);
  await confirmed(page);
  expect(await leadsOf(database, sent.email)).toMatchObject([sent]);
});
