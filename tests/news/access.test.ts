import { readdirSync, readFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { PGlite } from '@supabase/lite/pglite';
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from 'vitest';
import { storesIn } from '../../lib/data-layout.server';
import { createSupabaseClient } from '../../lib/supabase-client.server';
import { ensureKeys } from '../../server/embedded/supabase/keys';
import { openLite } from '../../server/embedded/supabase/lite';
import { copySeededData, temporaryDirectory } from '../support/site';
import { startSupabase } from '../support/supabase';
import { linkOf } from './publisher';

const MIGRATIONS = new URL('../../supabase/migrations/', import.meta.url);

const item = (id) => ({
  link: linkOf(id),
  category: 'cyber',
  published_at: '2025-03-10T12:15:00+00:00',
  source: 'Jornal',
  title: 'Título',
});

/** With nothing in between, requests reach the database in the same instant, which is when its roles would mix. */
async function openDirectly() {
  const dataDir = await temporaryDirectory();
  await copySeededData(dataDir);
  const keys = await ensureKeys(join(dataDir, 'supabase'));
  const lite = await openLite(storesIn(dataDir).supabase.database, keys, {
    stop: ({ words }) => expect.unreachable(words),
    warn: expect.unreachable,
  });
  const clientWith = (key) =>
    createSupabaseClient('http://embedded.invalid', key, (url, init) => lite.fetch(new Request(url, init)));
  return {
    admin: clientWith(keys.secretKey),
    anonymous: clientWith(keys.publishableKey),
    close: () => lite.close().then(() => rm(dataDir, { recursive: true })),
  };
}

describe('the publishable key', () => {
  const PRIVATE_TABLES = ['news_links', 'news_feeds', 'news_refresh'];
  let supabase;

  beforeAll(async () => {
    // The server prints each statement that it refuses.
    vi.spyOn(console, 'error').mockImplementation(() => undefined);
    supabase = await openDirectly();
    await supabase.admin.from('news_items').insert(item('kept')).throwOnError();
    await supabase.admin.from('news_feeds').insert({ feed: 'kept' }).throwOnError();
    await supabase.admin
      .from('news_links')
      .insert({ link: 'kept', feed: 'kept', published_at: new Date() })
      .throwOnError();
  });
  afterAll(() => supabase.close());

  const everything = () =>
    Promise.all(
      ['news_items', ...PRIVATE_TABLES].map(
        async (table) => (await supabase.admin.from(table).select().throwOnError()).data,
      ),
    );

  const attempts = ({ anonymous } = supabase) => [
    anonymous.from('news_items').insert(item(crypto.randomUUID())),
    anonymous.from('news_items').upsert({ ...item('kept'), title: 'Trocado' }, { onConflict: 'link' }),
    anonymous.from('news_items').update({ title: 'Trocado' }).neq('link', ''),
    anonymous.from('news_items').delete().neq('link', ''),
    anonymous.from('news_feeds').insert({ feed: crypto.randomUUID() }),
    anonymous.from('news_links').delete().neq('link', ''),
    anonymous.from('news_refresh').update({ started_at: '2999-01-01' }).eq('only_row', true),
    anonymous.rpc('claim_news_refresh', { cooldown_seconds: 0, lease_seconds: 0 }),
    anonymous.rpc('finish_news_refresh', {
      items: [],
      validators: [],
      whole_feeds: [],
      succeeded: true,
      kept_items: 0,
      kept_links: 0,
    }),
    ...PRIVATE_TABLES.map((table) => anonymous.from(table).select()),
  ];

  it('reads the news', async () => {
    const { data } = await supabase.anonymous.from('news_items').select();
    expect(data).toEqual([{ ...item('kept'), id: expect.any(String), summary: '' }]);
  });

  it('changes nothing, and reads nothing else', async () => {
    const before = await everything();
    for (const attempt of attempts()) expect((await attempt).data ?? []).toEqual([]);
    expect(await everything()).toEqual(before);
  });

  it('gains nothing while the secret key is in use', async () => {
    const before = await everything();
    const rounds = await Promise.all(
      Array.from({ length: 4 }, () =>
        Promise.all(attempts().map((attempt) => Promise.all([attempt, everything()]))),
      ),
    );
    for (const [{ data }, seenByAdmin] of rounds.flat()) {
      expect(data ?? []).toEqual([]);
      expect(seenByAdmin).toEqual(before);
    }
    expect(await everything()).toEqual(before);
  });
});

it('answers over HTTP only with a key, and only for tables and the function', async () => {
  const { url, publishableKey, close } = await startSupabase();
  onTestFinished(close);
  const post = async (path, headers) =>
    (await fetch(url + path, { method: 'POST', headers, body: '{}' })).status;
  expect(await post('/rest/v1/news_feeds', {})).toBe(401);
  expect(await post('/rest/v1/news_feeds', { apikey: 'sb_secret_guessed' })).toBe(401);
  expect(await post('/auth/v1/signup', { apikey: publishableKey })).toBe(404);
});

// The embedded server undoes a table's REVOKE, so what hosted Supabase will enforce is read from plain Postgres.
it.each([
  ['grants nothing', ''],
  ['grants everything', 'grant all on tables to anon, authenticated, service_role'],
])('leaves the API roles only what they need, in a project that %s by default', async (_, defaults) => {
  const postgres = new PGlite();
  onTestFinished(() => postgres.close());
  await postgres.exec('create role anon; create role authenticated; create role service_role bypassrls');
  if (defaults)
    await postgres.exec(
      `alter default privileges ${defaults}; alter default privileges ${defaults.replace('tables', 'functions')}`,
    );
  for (const name of readdirSync(MIGRATIONS).sort())
    await postgres.exec(readFileSync(new URL(name, MIGRATIONS), 'utf8'));
  const rows = async (query) => (await postgres.query(query, [], { rowMode: 'array' })).rows;

  expect(
    await rows(`select grantee, table_name, privilege_type from information_schema.table_privileges
      where table_schema = 'public' and grantee in ('anon', 'authenticated', 'PUBLIC') order by 1`),
  ).toEqual([
    ['anon', 'news_items', 'SELECT'],
    ['authenticated', 'news_items', 'SELECT'],
  ]);
  expect(
    await rows(`select tablename from pg_tables, unnest(array['select', 'insert', 'update', 'delete']) privilege
      where schemaname = 'public' and not (rowsecurity and has_table_privilege('service_role', schemaname || '.' || tablename, privilege))`),
  ).toEqual([]);
  expect(
    await rows(`select distinct role from pg_proc, unnest(array['anon', 'authenticated', 'service_role']) role
      where pronamespace = 'public'::regnamespace and has_function_privilege(role, oid, 'execute')`),
  ).toEqual([['service_role']]);
});
