import type { Locator } from 'playwright-core';
import { launchBrowser } from '../../tests/support/browser';
import type { Site } from '../../tests/support/site';
import { DESKTOP } from '../../tests/support/sizes';
import { logIn } from '../../tests/support/studio';

/** Words that most documents have, one that none has, and a sentence. */
const TYPED = ['de', 'controle de acesso', 'inexistente', 'como a equipe de segurança pode'];

export type Search = { what: string; url: string; body: string | null };

/** The requests that the real Studio makes for Ctrl+K and for the search above the list of posts. */
export async function recordSearches(site: Site): Promise<Search[]> {
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ viewport: DESKTOP });
    await logIn(page, site, { path: '/structure/post' });
    const searches: Search[] = [];
    async function record(place: string, box: Locator) {
      for (const words of TYPED) {
        const lastTerm = JSON.stringify(`${words.split(' ').at(-1)}*`);
        const sent = page.waitForRequest((request) =>
          (request.postData() ?? decodeURIComponent(request.url())).includes(lastTerm),
        );
        const [request] = await Promise.all([sent, box.fill(words)]);
        searches.push({ what: `${place}, "${words}"`, url: request.url(), body: request.postData() });
      }
      await box.blur();
    }
    await record('The list of posts', page.getByPlaceholder('Pesquisar lista'));
    await page.keyboard.press('Control+k');
    await record('Ctrl+K', page.getByPlaceholder('Pesquisar', { exact: true }));
    return searches;
  } finally {
    await browser.close();
  }
}
