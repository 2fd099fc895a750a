import { afterEach, beforeEach, expect, test } from 'vitest';
import { startTestLake } from '../../server/embedded/content-lake/testing';
import { categoryId, idAt } from './authoring';
import { contentOf } from './fixtures';
import { seedContent } from './seed-content';

const ID = idAt('/conteudo/relatorios/r');
const DRAFT_ID = `drafts.${ID}`;
let lake, client, seeded;

async function seed(description, options = {}) {
  const lines = [];
  const category = { _type: 'reportCategory', slug: 'c', title: 'C' };
  const report = { _type: 'report', slug: 'r', title: 'R', description, publishedAt: '2026-01-10' };
  const content = contentOf([
    category,
    { ...report, category: { _ref: categoryId('reportCategory', 'c') }, pageCount: 9, body: 'Um texto.' },
  ]);
  await seedContent(client, content, { ...options, log: (line) => lines.push(line) });
  return lines.join('\n');
}

const fileOf = async (id) => (await client.getDocument(id)).file.asset._ref;

beforeEach(async () => {
  lake = await startTestLake();
  client = lake.client.withConfig({ perspective: 'raw' });
  await seed('Antes.');
  seeded = await client.getDocument(ID);
});
afterEach(() => lake.close());

test("an edited report and its draft get the seed's current PDF, and keep the edits", async () => {
  await client.patch(ID).set({ title: 'Publicado' }).commit();
  await client.create({ ...seeded, _id: DRAFT_ID, title: 'Rascunho' });
  expect(await seed('Depois.', { dryRun: true })).toContain("Would replace the seed's PDF");
  expect(await fileOf(ID)).toBe(seeded.file.asset._ref);

  await seed('Depois.');
  expect(await fileOf(ID)).not.toBe(seeded.file.asset._ref);
  expect(await client.getDocuments([ID, DRAFT_ID])).toMatchObject([
    { title: 'Publicado', description: 'Antes.' },
    { title: 'Rascunho', file: { asset: { _ref: await fileOf(ID) } } },
  ]);
  expect(await seed('Depois.')).not.toContain('PDF');
});

test('a report that only had a draft is updated once that is discarded', async () => {
  await client.create({ ...seeded, _id: DRAFT_ID });
  await seed('Depois.');
  await client.delete(DRAFT_ID);
  await seed('Depois.');
  expect((await client.getDocument(ID)).description).toBe('Depois.');
});

test.each([
  ['another file', () => Buffer.from('%PDF-1.4\n%%EOF\n')],
  ['the same file with notes added', (drawn) => Buffer.concat([drawn, Buffer.from('\n%notas\n%%EOF\n')])],
])("an editor's upload under the same name stays: %s", async (_, bytesOf) => {
  const { url, originalFilename: filename } = await client.getDocument(seeded.file.asset._ref);
  const drawn = Buffer.from(await (await fetch(url)).arrayBuffer());
  const { _id } = await client.assets.upload('file', bytesOf(drawn), { filename });
  await client.patch(ID).set({ 'file.asset._ref': _id }).commit();
  await seed('Depois.');
  expect(await fileOf(ID)).toBe(_id);
});
