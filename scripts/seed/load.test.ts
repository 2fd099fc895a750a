import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readContentFolder } from './load';

const POST = '---\ntitle: Segurança\ncategory: nuvem\nservice: /servicos/pentest\n---\nUm texto.\n';

function load(files) {
  const folder = mkdtempSync(join(tmpdir(), 'content-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [file, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), bytes);
  }
  return readContentFolder(folder);
}

test.each([
  ['plain', POST],
  ['with a byte order mark and CRLF', `\uFEFF${POST.replaceAll('\n', '\r\n')}`],
  ['with decomposed accents', POST.normalize('NFD')],
  ['with blank lines and trailing spaces around the fence', `\n${POST.replaceAll('---', '--- ')}`],
])('reads a Markdown document saved %s', async (_, bytes) => {
  const { sources, problems } = await load({ 'posts/um.md': bytes, 'posts/._um.md': 'Finder' });
  expect(problems).toEqual([]);
  expect(sources.map(({ fields }) => fields)).toEqual([
    {
      _type: 'post',
      slug: 'um',
      title: 'Segurança',
      category: { _ref: 'postCategory-nuvem' },
      service: { _ref: 'servicos_pentest' },
      body: 'Um texto.\n',
    },
  ]);
});

test.each([
  ['posts/a.md', 'Só texto.', 'must open with front matter'],
  ['posts/a.md', '---\ntitle: a\ntitle: b\n---\n', /not valid YAML.*line 3/],
  ['posts/a.md', '---\nslug: b\n---\n', 'Remove "slug"'],
  ['posts/a.md', Buffer.from(POST, 'latin1'), 'not in UTF-8'],
  ['posts/a.md', Buffer.from(`\uFEFF${POST}`, 'utf16le'), 'not in UTF-8'],
  ['posts/a.md', Buffer.alloc(1_000_001), 'larger than 1 MB'],
  ['notes/a.md', POST, 'belongs in posts/'],
  ['pages/a.ts', 'export const page = {};', 'export default define'],
])('names the file and the cause (%#)', async (file, bytes, cause) => {
  const { problems } = await load({ [file]: bytes });
  expect(problems).toEqual([{ file: join(file), message: expect.stringMatching(cause) }]);
});
