import { createPgliteConnection } from '@supabase/lite/pglite';
import { expect, it, onTestFinished } from 'vitest';
import { loadDump, takeDump } from './dump';

it('carries tables that it has never heard of, value for value', { timeout: 120_000 }, async () => {
  const connection = await createPgliteConnection();
  onTestFinished(() => connection.close());
  const { driver } = connection;
  await driver.exec(`
    create schema supabase_migrations;
    create table supabase_migrations.schema_migrations (version text, name text);
    create schema later;
    create table later."Parent" (id bigint generated always as identity (start 9007199254740993) primary key);
    create table later."A child" (
      note text, parent bigint references later."Parent", data jsonb, bytes bytea,
      size integer generated always as (length(note)) stored);
    create table later.emptied (id integer);
    insert into later."Parent" default values;
    insert into later."A child" values (E'\\uFEFFa\\tb\\n', 9007199254740993, 'null', '\\x00ff'), ('', null, null, null);
  `);
  const children = async () => (await driver.query('select child::text from later."A child" child')).rows;
  const before = await children();
  const dump = JSON.parse(JSON.stringify(await driver.transaction(takeDump)));

  await driver.exec('truncate later."Parent" restart identity cascade; insert into later.emptied values (1)');
  await driver.transaction((sql) => loadDump(sql, dump));
  expect(await children()).toEqual(before);
  expect((await driver.query('select from later.emptied')).rows).toEqual([]);
  const next = await driver.query('insert into later."Parent" default values returning id::text');
  expect(next.rows).toEqual([{ id: '9007199254740994' }]);

  const tables = [{ name: 'later.emptied', columns: ['absent'], rows: '1\n' }];
  await expect(driver.transaction((sql) => loadDump(sql, { ...dump, tables }))).rejects.toThrow(
    'later.emptied is not as',
  );
});
