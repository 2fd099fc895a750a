import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { libraryTypes } from '../../lib/document-types';
import { fixedPaths } from '../../lib/fixed-paths';
import { documentPath, STOCK_PHOTO_ORIGIN } from '../../lib/paths';
import { caughtUp, publish, routed, weakReference } from '../support/content';
import { attributesOf, destinationsOf, hrefsOf, textOf, textsOf, visit } from '../support/html';
import { startSite } from '../support/site';

let site;
beforeAll(async () => {
  site = await startSite();
});
afterAll(() => site?.stop());

const open = (path) => visit(site.origin, path);
const headingAt = async (path) => textOf((await open(path)).main.querySelector('h1'));
const redirect = (path, target) => routed('redirect', path, { target: weakReference(target._id) });

test('a change shows on the page with no restart', async () => {
  expect(await headingAt('/')).toBe('Segurança cibernética para o mundo conectado');
  await site.client.patch('inicio').set({ 'hero.headline': 'Uma nova manchete' }).commit();
  await expect.poll(() => headingAt('/')).toBe('Uma nova manchete');
});

test.each([
  ['page', '/eventos/encontro-anual'],
  ['service', '/servicos/cybersecurity/forense'],
  ...Object.keys(libraryTypes).map((type) => [type, 'novidade']),
])('a new %s has its address from publishing to unpublishing', async (_type, slug) => {
  const document = routed(_type, slug);
  const draft = { ...document, _id: `drafts.${document._id}` };
  const path = documentPath({ _type, slug });

  await publish(site, draft);
  expect((await open(path)).status).toBe(404);
  expect((await open(libraryTypes[_type]?.listingPath ?? '/')).source).not.toContain(document.title);

  await site.client.transaction().create(document).delete(draft._id).commit();
  await expect.poll(() => headingAt(path)).toBe(document.title);
  expect((await open(path)).status).toBe(200);

  await site.client.transaction().create(draft).delete(document._id).commit();
  await expect.poll(async () => (await open(path)).status).toBe(404);
});

test('the draft of a published page or of the settings never shows', async () => {
  const [page, settings] = await site.client.getDocuments(['contato', 'settings']);
  await publish(
    site,
    { ...page, _id: 'drafts.contato', title: 'Ainda em rascunho' },
    { ...settings, _id: 'drafts.settings', tagline: 'Ainda em rascunho' },
  );
  const { status, source } = await open('/contato');
  expect(status).toBe(200);
  expect(source).not.toContain('Ainda em rascunho');
});

test('a stock photo is offered in several widths, whatever size its address asks for', async () => {
  const photo = `${STOCK_PHOTO_ORIGIN}/photo-1`;
  const blocks = [{ _key: 'a', title: 'Foto', imageUrl: `${photo}?q=80&w=5000` }];
  const sections = [{ _type: 'featureBlocks', _key: 'a', title: 'Fotos', blocks }];
  await publish(site, routed('page', '/foto', { sections }));
  const [srcSet] = attributesOf((await open('/foto')).main, 'img', 'srcSet');
  expect(srcSet.split(', ')).toEqual(
    expect.arrayContaining([
      `${photo}?q=80&w=400&h=267&fit=crop&fm=webp 400w`,
      `${photo}?q=80&w=1600&h=1067&fit=crop&fm=webp 1600w`,
    ]),
  );
});

describe('a redirect', () => {
  test('gives way to a document published at its path', async () => {
    const target = routed('page', '/destino');
    await publish(site, target, redirect('/antiga', target));
    expect(await open('/antiga')).toMatchObject({ status: 301, location: '/destino' });

    await publish(site, routed('page', '/antiga', { title: 'De volta' }));
    expect(await headingAt('/antiga')).toBe('De volta');
  });

  test('answers 404 once its target is gone', async () => {
    const target = routed('guide', 'passageiro');
    await publish(site, target, redirect('/atalho', target));
    expect(await open('/atalho')).toMatchObject({
      status: 301,
      location: '/conteudo/guias-tutoriais/passageiro',
    });

    await site.client.delete(target._id);
    await expect.poll(async () => (await open('/atalho')).status).toBe(404);
  });

  test('answers 404 when its target has the address of another site', async () => {
    const target = routed('page', '//outro.example', { _id: 'fora' });
    await publish(site, target, redirect('/para-fora', target));
    expect((await open('/para-fora')).status).toBe(404);
  });
});

test("a new phone in the settings replaces the old one on every page and in the chat's replies", async () => {
  expect((await open('/')).source).toContain('(11) 0000-0000');
  await site.client.patch('settings').set({ phone: '(21) 5555-0123' }).commit();
  await caughtUp(site);

  for (const path of fixedPaths) {
    const { source, document } = await open(path);
    // The source also holds the loaders' data, the chat's replies among them.
    expect(source, path).not.toMatch(/\(11\) 0000-0000|551100000000/);
    expect(destinationsOf(document, '(21) 5555-0123'), path).toContain('tel:+552155550123');
  }
});

test('a javascript: address never becomes a link, and its text stays', async () => {
  const link = { kind: 'url', url: ' JavaScript:alert(1)' };
  const safe = { _key: 'safe', label: 'Seguro', kind: 'url', url: 'https://outro.example/' };
  const body = [
    {
      _type: 'block',
      _key: 'b',
      style: 'normal',
      markDefs: [{ _type: 'link', _key: 'l', ...link }],
      children: [{ _type: 'span', _key: 's', text: 'Texto marcado', marks: ['l'] }],
    },
  ];
  const actions = [{ _key: 'a', label: 'Botão', ...link }, safe];
  await publish(
    site,
    routed('service', '/links', {
      hero: { actions },
      sections: [
        { _type: 'prose', _key: 'p', body },
        { _type: 'features', _key: 'f', layout: 'cards', items: [{ _key: 'i', title: 'Item', link }] },
        { _type: 'callToAction', _key: 'c', actions },
      ],
      closing: { buttonText: 'Fechar', buttonLink: link },
    }),
    routed('post', 'links', { body }),
  );
  await site.client.patch('settings').set({ 'social[0].url': link.url, 'sites.shop': link.url }).commit();
  await caughtUp(site);

  for (const path of ['/links', '/conteudo/blog/links']) {
    const { document, main } = await open(path);
    expect(textOf(main)).toContain('Texto marcado');
    expect(hrefsOf(document).filter((href) => /javascript:/i.test(href))).toEqual([]);
  }
  expect(destinationsOf((await open('/links')).main, 'Seguro')).toEqual([safe.url, safe.url]);
});

test('markup in a title or a description stays text', async () => {
  const markup = '"></title></script><b id="intruso">A & B</b>';
  await publish(site, routed('page', '/marcacao', { title: markup, description: markup }));
  const { document, source } = await open('/marcacao');
  expect(textsOf(document, 'h1')).toEqual([markup]);
  expect(textOf(document.querySelector('title'))).toContain(markup);
  expect(attributesOf(document, 'meta[name=description]', 'content')).toEqual([markup]);
  expect(source).not.toContain('<b id=');
});
