// A limit on the size of files stands in for a full disk, since mounting a small one takes privileges.
import { execFile, execFileSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { packageRoot } from '../../lib/package-paths.server';
import { startLakeProcess } from '../../server/embedded/content-lake/store/testing';
import { scratch } from '../support/commands';
import { dataDirWith, succeed, withDataset } from './support';

const NO_ROOM = { statusCode: 507, message: expect.stringContaining('O disco do servidor está cheio') };
const ROOM = 400_000;

const limitFiles = ({ pid }, bytes) => execFileSync('prlimit', [`--pid=${pid}`, `--fsize=${bytes}:`]);

it('refuses documents and assets on a full disk, damages nothing, and takes them once there is room', async () => {
  const directory = await scratch();
  const { child, client, kill } = await startLakeProcess(directory);
  limitFiles(child, ROOM);

  await expect(client.assets.upload('file', randomBytes(2 * ROOM))).rejects.toMatchObject(NO_ROOM);
  const acknowledged = [];
  async function fill() {
    for (let n = 100; n < 999; n++)
      acknowledged.push((await client.create({ _id: `post-${n}`, _type: 'post' }))._id);
  }
  await expect(fill()).rejects.toMatchObject(NO_ROOM);
  expect(acknowledged.length).toBeGreaterThan(0);
  // This file fits, and its document does not.
  await expect(client.assets.upload('file', Buffer.from('anexo'))).rejects.toMatchObject(NO_ROOM);
  expect(await readdir(join(directory, 'assets'), { recursive: true })).toEqual(['.incoming']);
  expect(await client.fetch('*._id')).toEqual(acknowledged);

  limitFiles(child, 'unlimited');
  const asset = await client.assets.upload('file', Buffer.from('anexo'));
  await client.create({ _id: 'then', _type: 'post' });
  await kill();
  const reopened = (await startLakeProcess(directory)).client;
  expect(await reopened.fetch('*._id')).toEqual([asset._id, ...acknowledged, 'then']);
  expect(await (await fetch((await reopened.getDocument(asset._id)).url)).text()).toBe('anexo');
});

it.each([
  ['its temporary folder', [2 * ROOM]],
  ['the folder of the backup', [0.6 * ROOM, 0.6 * ROOM]],
])('leaves the earlier backup, and nothing else, when there is no room in %s', async (_where, sizes) => {
  const DATA_DIR = await dataDirWith('a');
  const [folder, TMPDIR] = [await scratch(), await scratch()];
  const file = join(folder, 'backup.tar.gz');
  await writeFile(file, 'earlier');

  await withDataset(DATA_DIR, async (client) => {
    for (const size of sizes) await client.assets.upload('file', randomBytes(size));
    const command = [process.execPath, join(packageRoot, 'bin', 'atalaia.js'), 'backup', file, '--force'];
    const limited = promisify(execFile)('prlimit', [`--fsize=${ROOM}`, ...command], {
      cwd: folder,
      env: { PATH: process.env.PATH, DATA_DIR, TMPDIR, TSX_DISABLE_CACHE: '1' },
    });
    await expect(limited).rejects.toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^.*disk.* is full.*\n$/),
    });
    expect(await readdir(folder)).toEqual(['backup.tar.gz']);
    expect(await readFile(file, 'utf8')).toBe('earlier');
    expect((await readdir(TMPDIR)).filter((name) => name.startsWith('atalaia'))).toEqual([]);
    expect(await succeed(['backup', file, '--force'], { DATA_DIR })).toContain('Backed up');
  });
});
