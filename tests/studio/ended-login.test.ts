import { it } from 'vitest';
import { STUDIO_PASSWORD } from '../support/site';
import { editPath, logIn, withStudio } from '../support/studio';
import {
  button,
  clickAfter,
  dialog,
  givenPost,
  input,
  publishDraft,
  richText,
  stored,
  typeSlowly,
  untilEditable,
} from '../support/studio-form';

const studio = withStudio();
const expectedErrors = ['status of 401', 'status of 403', 'WebSocket connection to'];

async function openPost(slug, fields) {
  const id = await givenPost(studio.site, slug, { title: 'Título', ...fields });
  const page = await studio.open({ path: editPath('post', id), expectedErrors });
  await untilEditable(page);
  return { page, id, draft: `drafts.${id}` };
}

const endLogin = (page) =>
  page
    .context()
    .request.post(`${studio.site.origin}/v1/auth/logout`, { headers: { Origin: studio.site.origin } });
const notice = (page) => page.getByRole('alert').filter({ hasText: 'entrar de novo' });

async function logInAgain(page, password = STUDIO_PASSWORD) {
  await page.getByLabel('Senha', { exact: true }).click();
  await page.keyboard.press('ControlOrMeta+A');
  await page.keyboard.type(password);
  await page.keyboard.press('Enter');
}

async function logOut(page) {
  await page.locator('#user-menu').click();
  await page.getByRole('menuitem', { name: 'Sair' }).click();
  await page.waitForURL('**/auth/login**');
}

it('says that the login ended, takes a new one in the page, and saves every word', async () => {
  const { page, id, draft } = await openPost('sessao');
  await clickAfter(page, 'Segundo.');
  await typeSlowly(page, ' Antes.');
  await Promise.all([endLogin(page), typeSlowly(page, ' Enquanto a sessão termina.')]);
  await notice(page).getByText('Sua sessão terminou').waitFor();
  // Past the time after which the Studio locks a form that has lost its connection.
  await page.waitForTimeout(30_000);
  await typeSlowly(page, ' Depois.');

  await logInAgain(page, 'senha errada');
  await notice(page).getByText('Nome ou senha incorretos.').waitFor();
  await logInAgain(page);
  await notice(page).waitFor({ state: 'hidden' });
  const text = 'Segundo. Antes. Enquanto a sessão termina. Depois.';
  await stored(studio.site, draft, 'body[1].children[0].text').toBe(text);
  await publishDraft(page);
  await stored(studio.site, id, 'body[1].children[0].text').toBe(text);
}, 120_000);

it('takes the login while a window is open', async () => {
  const { page, draft } = await openPost('janela', { body: [{ _type: 'codeBlock', _key: 'c', code: 'ls' }] });
  await richText(page).getByTestId('pte-block-object').dblclick();
  await dialog(page).locator('textarea').press('End');
  await endLogin(page);
  await typeSlowly(page, ' -la');
  await logInAgain(page);
  await stored(studio.site, draft, 'body[0].code').toBe('ls -la');
});

it('saves a document that the editor left meanwhile, and asks before the tab is closed over it', async () => {
  const { page, draft } = await openPost('deixado');
  await input(page, 'title').press('End');
  await endLogin(page);
  await typeSlowly(page, ' sem sessão');
  await page.getByTestId('studio-navbar').getByRole('link', { name: 'Conteúdo' }).click();
  await input(page, 'title').waitFor({ state: 'detached' });
  // Past the time for which the Studio remembers a closed form.
  await page.waitForTimeout(12_000);

  const asked = page.waitForEvent('dialog');
  await page.close({ runBeforeUnload: true });
  await (await asked).dismiss();
  await logInAgain(page);
  await stored(studio.site, draft, 'title').toBe('Título sem sessão');
});

it('stays on the page when another tab logs out, and goes on when that tab logs in', async () => {
  const { page, draft } = await openPost('outra-aba');
  const other = await page.context().newPage();
  await other.goto(`${studio.site.origin}/studio`);
  await input(page, 'title').press('End');
  await logOut(other);
  await typeSlowly(page, ' de uma aba');
  await notice(page).waitFor();

  await logIn(other, studio.site);
  await notice(page).waitFor({ state: 'hidden' });
  await typeSlowly(page, ' só');
  await stored(studio.site, draft, 'title').toBe('Título de uma aba só');
  await logOut(page);
  await button(page, 'Entrar').waitFor();
}, 120_000);
