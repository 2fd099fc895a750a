import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import Database from 'libsql';
import { afterEach, beforeEach, expect, it, onTestFinished } from 'vitest';
import { createTestClient, startTestLake } from '../testing';

const CHILD = `
  const { startTestLake } = await import(${JSON.stringify(new URL('../testing.ts', import.meta.url))});
  const { origin, writeToken } = await startTestLake({ directory: process.argv[1] });
  console.log(JSON.stringify({ origin, writeToken }));
`;

let directory, databasePath;

beforeEach(async () => {
  directory = await mkdtemp(join(tmpdir(), 'atalaia-store-'));
  databasePath = join(directory, 'lake.sqlite');
});
afterEach(() => rm(directory, { recursive: true, force: true }));

async function startInAnotherProcess() {
  const child = spawn(process.execPath, ['--import=tsx', '--input-type=module', '--eval', CHILD, directory], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  for await (const line of createInterface(child.stdout)) {
    const { origin, writeToken } = JSON.parse(line);
    return { child, client: createTestClient(origin, writeToken) };
  }
  throw new Error('The other process ended before it opened the lake.');
}

async function withLake(use) {
  const lake = await startTestLake({ directory });
  try {
    return await use(lake.client);
  } finally {
    await lake.close();
  }
}

it('keeps every acknowledged write, and no half of a transaction, through kill -9', async () => {
  const { child, client } = await startInAnotherProcess();
  const exit = once(child, 'exit');
  const asset = await client.assets.upload('file', Buffer.from('relatório'));
  const acknowledged = [];

  async function writeUntilKilled(writer) {
    for (let turn = 0; ; turn++) {
      const pair = `${writer}${turn}`;
      await client.mutate(['left', 'right'].map((_type) => ({ create: { _type, pair } })));
      if (acknowledged.push(pair) === 30) child.kill('SIGKILL');
    }
  }
  await Promise.allSettled(['a', 'b', 'c', 'd'].map(writeUntilKilled));
  expect(acknowledged.length).toBeGreaterThanOrEqual(30);
  expect(await exit).toEqual([null, 'SIGKILL']);

  await withLake(async (reopened) => {
    const pairs = (type) => reopened.fetch('*[_type == $type] | order(pair).pair', { type });
    expect(await pairs('left')).toEqual(expect.arrayContaining(acknowledged));
    expect(await pairs('right')).toEqual(await pairs('left'));
    const { url } = await reopened.getDocument(asset._id);
    expect(await (await fetch(url)).text()).toBe('relatório');
  });
});

it('refuses a directory that another process holds, and leaves that one working', async () => {
  const { client } = await startInAnotherProcess();
  await expect(startTestLake({ directory })).rejects.toMatchObject({
    name: 'StoreInUseError',
    message: expect.stringContaining(`${directory} is in use by another process`),
  });
  expect(await client.create({ _id: 'a', _type: 'post' })).toMatchObject({ _id: 'a' });
});

it('reads back the same documents, history and references after a restart', async () => {
  const before = await withLake(async (client) => {
    await client.create({ _id: 'a', _type: 'post', title: 'ação 🔒 \u0000 \ud800', size: 1e21 });
    await client.create({ _id: 'drafts.b', _type: 'post', link: { _ref: 'a' } });
    await client.delete((await client.create({ _type: 'post' }))._id);
    return client.fetch('*', {}, { perspective: 'drafts' });
  });
  await withLake(async (client) => {
    expect(await client.fetch('*', {}, { perspective: 'drafts' })).toEqual(before);
    expect(await client.request({ uri: '/data/history/production/transactions/a' })).toContain(
      '"author":"writer"',
    );
    await expect(client.delete('a')).rejects.toThrow('drafts.b');
  });
});

it('refuses a newer format, and leaves the file untouched', async () => {
  const newer = new Database(databasePath);
  newer.exec('PRAGMA journal_mode = WAL; CREATE TABLE future (id TEXT); PRAGMA user_version = 2');
  newer.close();
  const bytes = await readFile(databasePath);
  await expect(startTestLake({ directory })).rejects.toThrow(/format 2.*up to 1.*Upgrade/);
  expect(await readFile(databasePath)).toEqual(bytes);
});

it('names a file that is not a database, leaves it untouched, and lets go of the directory', async () => {
  const text = 'not a database '.repeat(100);
  await writeFile(databasePath, text);
  await expect(startTestLake({ directory })).rejects.toThrow(`Cannot open ${databasePath}`);
  expect(await readFile(databasePath, 'utf8')).toBe(text);
  await rm(databasePath);
  expect(await withLake((client) => client.fetch('count(*)'))).toBe(0);
});

it('names a damaged document', async () => {
  await withLake((client) => client.create({ _id: 'broken', _type: 'post' }));
  const database = new Database(databasePath);
  database.exec(`UPDATE documents SET body = '{'`);
  database.close();
  await expect(startTestLake({ directory })).rejects.toThrow(/"broken" in .*lake\.sqlite is damaged/);
});
