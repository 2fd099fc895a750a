import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { readEnvironment } from './env-file.server';

const directory = mkdtempSync(join(tmpdir(), 'env-'));
const file = join(directory, '.env');
const plain = 'PORT=4000\nDATA_DIR=dados de produção\n';
afterAll(() => rmSync(directory, { recursive: true }));

describe('a .env file', () => {
  it.each([
    ['plain', plain],
    ['with a byte-order mark', `\uFEFF${plain}`],
    ['with Windows line ends', plain.replaceAll('\n', '\r\n')],
    ['in windows-1252', Buffer.from(plain, 'latin1')],
    ['in UTF-16', Buffer.from(`\uFEFF${plain}`, 'utf16le')],
    ['in big-endian UTF-16', Buffer.from(`\uFEFF${plain}`, 'utf16le').swap16()],
    [
      'with quotes, spaces and comments',
      `# Site\n export PORT = "4000" # here\nDATA_DIR=' dados de produção ' \nHOST=`,
    ],
  ])('reads the same %s', (_form, content) => {
    writeFileSync(file, content);
    expect(readEnvironment(file, {})).toEqual({ PORT: '4000', DATA_DIR: 'dados de produção' });
  });

  it('gives way to the environment, where that is not empty', () => {
    writeFileSync(file, plain);
    expect(readEnvironment(file, { PORT: '5000', DATA_DIR: '' })).toEqual({
      PORT: '5000',
      DATA_DIR: 'dados de produção',
    });
  });

  it('may be missing, or a directory', () => {
    expect(readEnvironment(join(directory, 'missing'), { PORT: '1' })).toEqual({ PORT: '1' });
    expect(readEnvironment(directory, { PORT: '1' })).toEqual({ PORT: '1' });
  });
});
