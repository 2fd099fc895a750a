import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { documentPath, NEWS_PATH } from '../../lib/paths';
import { startFaultyDataset } from '../outages/stage';
import { caughtUp, publish, publishedPaths, routed, weakReference } from '../support/content';
import { visit } from '../support/html';
import { startSite } from '../support/site';

const GUIDES = '/conteudo/guias-tutoriais';
const LATER = { post: '2099-01-01T09:00:00-03:00', report: '2099-01-01T09:00:00Z', guide: '2099-01-01' };
const SHORTCUT = '/atalho-para-o-guia';
let site, documents;

const linkTo = (id, at) => ({
  _key: `link${at}`,
  _type: 'link',
  kind: 'page',
  label: 'Veja',
  target: weakReference(id),
});

const paragraphTo = (id, at) => ({
  _key: `bloco${at}`,
  _type: 'block',
  markDefs: [linkTo(id, at)],
  children: [{ _key: 'texto', _type: 'span', text: 'Veja', marks: [`link${at}`] }],
});

beforeAll(async () => {
  site = await startSite();
  documents = await site.client.fetch(`[
    *[_type == "post"] | order(publishedAt desc)[0],
    *[_type == "report"][0],
    *[_type == "guide" && slug.current == "devsecops-na-pratica"][0]
  ]{ _id, _type, title, publishedAt, "slug": slug.current }`);
});
afterAll(() => site.stop());

/** From a button, a text, a related card, a redirect, the footer, the chat and the news. */
async function linkFromEverywhere() {
  const shortcut = routed('redirect', SHORTCUT, { target: weakReference(documents[2]._id) });
  const ids = [...documents, shortcut].map(({ _id }) => _id);
  await publish(
    site,
    shortcut,
    routed('service', '/servicos/com-links', {
      hero: { actions: ids.map(linkTo) },
      sections: [{ _key: 'texto', _type: 'prose', body: ids.map(paragraphTo) }],
      related: [{ _key: 'atalho', title: 'Veja', target: weakReference(shortcut._id) }],
    }),
  );
  // Titles that no other text mentions, since the words around a link are their author's and stay.
  for (const { _id, _type } of documents)
    await site.client
      .patch(_id)
      .set({ title: `Quimera ${_type}` })
      .commit();
  await site.client
    .transaction()
    .patch('navigation', (patch) => patch.append('legal', ids.map(linkTo)))
    .patch('chat', (patch) => patch.set({ 'fallback.links': ids.map(linkTo) }))
    .commit();
  await caughtUp(site);
  await (await fetch(site.origin + NEWS_PATH, { method: 'POST' })).text();
  await expect.poll(async () => (await visit(site.origin, NEWS_PATH)).source).toContain(documents[0].slug);
}

async function setDates(dateOf) {
  await site.client.mutate(
    documents.map((document) => ({ patch: { id: document._id, set: { publishedAt: dateOf(document) } } })),
  );
  await caughtUp(site);
}

it('shows and links to nothing that is not due, in a page or in its data, until its date', async () => {
  await linkFromEverywhere();
  const own = documents.map(documentPath);
  const traces = [...documents.map(({ slug }) => slug), 'Quimera', 'Série Exclusiva', SHORTCUT];
  const paths = [
    ...(await publishedPaths(site)).filter((path) => !own.includes(path)),
    '/sitemap.xml',
    '/conteudo/blog/feed.xml',
    '/busca?q=exclusiva',
    '/busca?q=quimera',
  ];
  async function findTraces() {
    const found = [];
    for (const path of paths) {
      const { source } = await visit(site.origin, path);
      found.push(...traces.filter((trace) => source.includes(trace)).map((trace) => `${path}: ${trace}`));
    }
    return found;
  }

  const before = await findTraces();
  expect(before).toEqual(
    expect.arrayContaining([`${GUIDES}: ${documents[2].slug}`, `/servicos/com-links: ${SHORTCUT}`]),
  );

  await setDates(({ _type }) => LATER[_type]);
  expect(await findTraces()).toEqual([]);
  for (const path of [...own, SHORTCUT]) expect((await visit(site.origin, path)).status).toBe(404);

  await setDates(({ publishedAt }) => publishedAt);
  expect(await findTraces()).toEqual(before);
});

it('does not bring back, in an outage, a post that was given a later date', async () => {
  const dataset = await startFaultyDataset();
  onTestFinished(() => dataset.close());
  const hosted = await startSite({ env: dataset.env });
  onTestFinished(() => hosted.stop());
  const [post] = documents;
  expect((await visit(hosted.origin, documentPath(post))).status).toBe(200);

  await dataset.client.patch(post._id).set({ publishedAt: LATER.post }).commit();
  await caughtUp({ ...hosted, client: dataset.client });
  await caughtUp({ ...hosted, client: dataset.client });
  await visit(hosted.origin, '/conteudo/blog');
  await hosted.restart({ whileDown: async () => dataset.fail('refused') });
  for (const path of ['/', documentPath(post)])
    expect((await visit(hosted.origin, path)).source).not.toContain(post.title);
});
