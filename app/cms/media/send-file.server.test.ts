import { mkdtemp, open, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { sendFile } from './send-file.server';

const [HEADER, TEXT] = ['text/plain\n', 'abcdefghijklmnopqrstuvwxyz'];
let directory;

beforeAll(async () => {
  directory = await mkdtemp(join(tmpdir(), 'media-'));
  await writeFile(join(directory, 'file'), HEADER + TEXT);
});
afterAll(() => rm(directory, { recursive: true }));

async function ask(headers, init = {}) {
  const file = await open(join(directory, 'file'));
  const response = await sendFile(
    new Request('http://site/', { headers, ...init }),
    { type: 'text/plain', file, offset: HEADER.length, size: TEXT.length },
    new Headers({ ETag: '"atual"' }),
  );
  return { response, file };
}

it.each([
  [{ Range: 'bytes=-3' }, 206, 'xyz'],
  [{ Range: 'bytes=-99' }, 200, TEXT],
  [{ Range: 'bytes=24-99' }, 206, 'yz'],
  [{ Range: 'bytes=26-' }, 416, ''],
  [{ Range: 'bytes=0-1,5-6' }, 200, TEXT],
  [{ Range: 'linhas=0-1' }, 200, TEXT],
  [{ Range: 'bytes=0-1', 'If-Range': '"atual"' }, 206, 'ab'],
  [{ Range: 'bytes=0-1', 'If-Range': '"outra"' }, 200, TEXT],
])('answers %o with %i', async (headers, status, text) => {
  const { response } = await ask(headers);
  expect([response.status, await response.text()]).toEqual([status, text]);
});

it('sends the bytes that its headers name, whatever the range', async () => {
  const ranges = fc.string({ unit: fc.constantFrom(...'0129-, x'), maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(ranges, async (range) => {
      const { response } = await ask({ Range: `bytes=${range}` });
      const [, start, end] = /(\d+)-(\d+)/.exec(response.headers.get('Content-Range') ?? '') ?? [];
      const expected = { 200: TEXT, 206: TEXT.slice(start, Number(end) + 1), 416: '' }[response.status];
      expect(await response.text()).toBe(expected);
      expect(Number(response.headers.get('Content-Length'))).toBe(expected.length);
    }),
    { seed: 19, numRuns: 300 },
  );
});

it('closes the file of a visitor who left before the answer', async () => {
  const { file } = await ask({}, { signal: AbortSignal.abort() });
  await expect.poll(() => file.fd).toBe(-1);
});
