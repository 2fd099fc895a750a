import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { openPage, untilHydrated } from '../support/browser';
import { attributesOf, hrefsOf, visit } from '../support/html';
import { editPath, openStudio } from '../support/studio';
import { run } from './consumer';

/** What must hold however the package was installed. */
export function itWorksAsInstalled(site, segment) {
  it('serves styled pages that hydrate, and moves between them with no page load', async () => {
    const page = await openPage(site.browser);
    await page.goto(site.origin);
    await untilHydrated(page);
    expect(await page.getByRole('banner').evaluate((header) => getComputedStyle(header).position)).toBe(
      'sticky',
    );
    await page.evaluate('window.sameDocument = true');
    await page.getByRole('link', { name: 'Conheça nossos produtos' }).click();
    await page.getByRole('heading', { level: 1, name: 'Nossas Soluções' }).waitFor();
    expect(await page.evaluate('window.sameDocument')).toBe(true);
  });

  it('serves the Studio, where a published change reaches the site', async () => {
    const page = await openStudio(site.browser, site, { path: editPath('page', 'contato') });
    await page.getByTestId('field-title').getByRole('textbox').fill('Fale com a gente');
    await page.getByRole('button', { name: 'Publicar' }).click();
    await expect
      .poll(async () => (await visit(site.origin, '/contato')).source)
      .toContain('Fale com a gente');
  });

  it('fills the news from the embedded Supabase', async () => {
    const page = await openPage(site.browser);
    await page.goto(`${site.origin}/${segment}/noticias`);
    await expect.poll(() => page.getByRole('main').innerText()).toMatch(/5 notícias/i);
  });

  it('draws pictures, share images and PDFs', async () => {
    const { document, main } = await visit(site.origin, '/conteudo/relatorios');
    const addresses = [
      attributesOf(main, 'img', 'src')[0],
      attributesOf(document, 'meta[property=og:image]', 'content')[0],
      hrefsOf(main).find((href) => href.includes('.pdf')),
    ];
    const responses = await Promise.all(addresses.map((address) => fetch(new URL(address, site.origin))));
    expect(responses.map(({ headers }) => headers.get('Content-Type'))).toEqual([
      expect.stringMatching(/^image\//),
      expect.stringMatching(/^image\//),
      'application/pdf',
    ]);
  });

  it('keeps its data in the folder, and backs it up there', async () => {
    expect(await readdir(join(site.folder, '.data'))).toEqual(
      expect.arrayContaining(['content-lake', 'supabase']),
    );
    expect(await readdir(join(site.folder, 'node_modules', 'atalaia'))).not.toContain('.data');
    await run(site.folder, 'npx', 'atalaia', 'backup', 'cópia.tar.gz');
    expect(await readdir(site.folder)).toContain('cópia.tar.gz');
  });

  it('lists its subcommands', async () => {
    const help = await run(site.folder, 'npx', 'atalaia', '--help');
    for (const name of 'start build serve seed feed leads doctor backup restore export import editors'.split(
      ' ',
    ))
      expect(help).toMatch(new RegExp(`^  ${name}\\b`, 'm'));
  });
}
