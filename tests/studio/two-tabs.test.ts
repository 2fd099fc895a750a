import { expect, it } from 'vitest';
import { editPath, withStudio } from '../support/studio';
import { clickAfter, givenPost, input, richText, stored, untilEditable } from '../support/studio-form';

const studio = withStudio();

async function firstTabOn(id) {
  const page = await studio.open({ path: editPath('post', id) });
  await untilEditable(page);
  return page;
}

/** In the same profile, so that both tabs draw on the browser's six connections. */
async function secondTabOn(id, first, hearsOfOthers = Promise.resolve()) {
  const page = await first.context().newPage();
  await page.routeWebSocket(/\/socket\//, (socket) =>
    socket.connectToServer().onMessage((message) => void hearsOfOthers.then(() => socket.send(message))),
  );
  await page.goto(`${studio.site.origin}/studio${editPath('post', id)}`);
  await untilEditable(page);
  return page;
}

const otherCursorIn = (page, paragraph) =>
  richText(page)
    .getByTestId('text-block__text')
    .filter({ hasText: paragraph })
    .getByTestId(/^presence-cursor-/);

it('keeps what two tabs type at once in different fields', async () => {
  const id = await givenPost(studio.site, 'dois-campos', { title: 'Título', excerpt: 'Resumo' });
  const first = await firstTabOn(id);
  const second = await secondTabOn(id, first);
  const typing = [
    [first, 'title', ' escrito na primeira aba'],
    [second, 'excerpt', ' escrito na segunda aba'],
  ];
  for (const [page, path] of typing) await input(page, path).press('End');
  await Promise.all(typing.map(([page, , text]) => page.keyboard.type(text)));

  const both = ['Título escrito na primeira aba', 'Resumo escrito na segunda aba'];
  await stored(studio.site, `drafts.${id}`, '[title, excerpt]').toEqual(both);
  for (const page of [first, second]) {
    const shown = () => Promise.all(['title', 'excerpt'].map((path) => input(page, path).inputValue()));
    await expect.poll(shown).toEqual(both);
  }
});

it('keeps what two tabs type at once in one rich text', async () => {
  const id = await givenPost(studio.site, 'um-texto');
  // The Studio forgets a click during which another tab announces its cursor. So the first clicks before the second
  // opens, and the second hears nothing of the first until it has clicked.
  const first = await firstTabOn(id);
  await clickAfter(first, 'Primeiro.');
  let letHear;
  const second = await secondTabOn(id, first, new Promise((resolve) => (letHear = resolve)));
  await clickAfter(second, 'Segundo.');
  await otherCursorIn(first, 'Segundo.').waitFor({ state: 'attached' });
  letHear();
  await otherCursorIn(second, 'Primeiro.').waitFor({ state: 'attached' });
  const typing = [
    [first, 'Primeiro.', ' Mais uma frase da primeira aba.'],
    [second, 'Segundo.', ' E outra frase da segunda aba.'],
  ];
  await Promise.all(typing.map(([page, , text]) => page.keyboard.type(text)));

  const both = typing.map(([, paragraph, text]) => paragraph + text);
  await stored(studio.site, `drafts.${id}`, 'pt::text(body)').toBe(both.join('\n\n'));
  for (const page of [first, second]) for (const text of both) await richText(page).getByText(text).waitFor();
});
