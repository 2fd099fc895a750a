import PDFDocument from 'pdfkit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { buildContent } from './build';
import { contentOf } from './fixtures';

const BODY = `
## Título

Um **texto** com \`código\`.

1. Primeiro
   - Dentro

| Etapa | Sinal |
| --- | --- |
| Acesso | Login |

> [!NOTE]
> Uma nota.
`;

function build(fields = {}, others = []) {
  const report = { _type: 'report', slug: 'r', title: 'R', description: 'D.', publishedAt: '2026-01-10' };
  const [{ document, assets }] = buildContent(
    contentOf([{ ...report, body: BODY, ...fields }, ...others]),
  ).documents;
  return { document, pdf: assets.find(({ kind }) => kind === 'file') };
}

test('a report gets a summary: A4, in Portuguese, with every font embedded', async () => {
  const { document, pdf } = build();
  expect(document).toMatchObject({ summaryOnly: true, file: { asset: { _ref: pdf.standIn } } });
  const text = (await pdf.render()).toString('latin1');
  expect(text).toContain('/Lang (pt-BR)');
  expect(text).toContain('/MediaBox [0 0 595.28 841.89]');
  expect(text.match(/\/FontFile2 /g)).toHaveLength(text.match(/\/Type \/Font\n\/Subtype \/Type0/g).length);
  expect(text).not.toContain('Helvetica');
});

test('the bytes are the same on another day', async () => {
  const first = await build().pdf.render();
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2040-05-05') });
  onTestFinished(() => vi.useRealTimers());
  expect(first.equals(await build().pdf.render())).toBe(true);
});

test('a changed text makes another file', () => {
  expect(build({ keyPoints: ['Novo.'] }).pdf.standIn).not.toBe(build().pdf.standIn);
});

test("no setting is written into it, since an editor's change could not reach it", async () => {
  const printed = vi.spyOn(PDFDocument.prototype, 'text');
  onTestFinished(() => printed.mockRestore());
  const settings = { _type: 'settings', email: 'contato@atalaia.example' };
  await build({ description: 'Da {empresa}.' }, [settings]).pdf.render();
  const text = printed.mock.calls.map(([words]) => words).join('\n');
  expect(text).toContain('Da Atalaia.');
  expect(text).not.toContain(settings.email);
  expect(text).toContain('pode ser pedido pelo formulário de contato');
  await expect(build({ description: 'Ligue para {Telefone}.' }).pdf.render()).rejects.toThrow('{Telefone}');
});

test('a character that the fonts lack is named', async () => {
  await expect(build({ title: 'Cofre 🔒' }).pdf.render()).rejects.toThrow('fonts have no "🔒"');
});
