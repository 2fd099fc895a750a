import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Database from 'libsql';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { startTestLake } from '../testing';
import { startLakeProcess } from './testing';

const KILLS = 20;

let directory, databasePath;

beforeEach(async () => {
  directory = await mkdtemp(join(tmpdir(), 'atalaia-store-'));
  databasePath = join(directory, 'lake.sqlite');
});
afterEach(() => rm(directory, { recursive: true, force: true }));

async function withLake(use) {
  const lake = await startTestLake({ directory });
  try {
    return await use(lake.client);
  } finally {
    await lake.close();
  }
}

it(
  'keeps every acknowledged write, and no half of a transaction, through 20 kills',
  { timeout: 240_000 },
  async () => {
    const acknowledged = [];
    const uploaded = new Map();

    for (let round = 0; round < KILLS; round++) {
      const { child, client, kill } = await startLakeProcess(directory);
      const goal = acknowledged.length + 10 + round;

      async function writeUntilKilled(writer) {
        for (let turn = 0; ; turn++) {
          const pair = `${writer}-${round}-${turn}`;
          if (turn % 4 === 0) uploaded.set((await client.assets.upload('file', Buffer.from(pair)))._id, pair);
          await client.mutate(['left', 'right'].map((_type) => ({ create: { _type, pair } })));
          if (acknowledged.push(pair) === goal) child.kill('SIGKILL');
        }
      }
      await Promise.allSettled(['a', 'b', 'c', 'd'].map(writeUntilKilled));
      expect(acknowledged.length).toBeGreaterThanOrEqual(goal);
      await kill();
    }

    await withLake(async (reopened) => {
      const pairs = (type) => reopened.fetch('*[_type == $type] | order(pair).pair', { type });
      expect(await pairs('left')).toEqual(expect.arrayContaining(acknowledged));
      expect(await pairs('right')).toEqual(await pairs('left'));
      const served = new Map();
      for (const { _id, url } of await reopened.fetch('*[_type == "sanity.fileAsset"]')) {
        const response = await fetch(url);
        expect(response.status).toBe(200);
        served.set(_id, await response.text());
      }
      expect(Object.fromEntries(served)).toMatchObject(Object.fromEntries(uploaded));
    });
  },
);

it('refuses a directory that another process holds, and leaves that one working', async () => {
  const { client } = await startLakeProcess(directory);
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
