import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { parseSettings } from '../../lib/settings.server';
import { createSupabaseClient } from '../../lib/supabase-client.server';
import { openEmbeddedSupabase } from '../../server/embedded/supabase';
import { scheduleRefresh } from '../../server/embedded/supabase/schedule';
import { scratch } from '../support/commands';
import { copySeededData } from '../support/site';
import { startSupabase } from '../support/supabase';
import { linkOf, rss, startPublisher } from './publisher';

const open = (dataDir, steps = []) =>
  openEmbeddedSupabase(
    parseSettings({ DATA_DIR: dataDir, NEWS_FEEDS: 'company=/feed.xml' }),
    (label, step) => {
      steps.push(label);
      return step();
    },
  );

async function seeded() {
  const dataDir = await scratch();
  await copySeededData(dataDir);
  return dataDir;
}

it('creates its database once, even after an interrupted creation, and keeps rows through an update', async () => {
  const dataDir = join(await scratch(), 'pasta com espaço');
  await mkdir(join(dataDir, 'supabase/database.unfinished'), { recursive: true });
  await writeFile(join(dataDir, 'supabase/database.unfinished/PG_VERSION'), '');
  const steps = [];
  const first = await open(dataDir, steps);
  await createSupabaseClient(first.url, first.secretKey)
    .from('news_feeds')
    .insert({ feed: 'kept' })
    .throwOnError();
  await first.close();
  await (await open(dataDir, steps)).close();
  expect(steps).toEqual(['Creating the embedded database']);

  await writeFile(join(dataDir, 'supabase/schema.json'), JSON.stringify({ version: 1, migrations: [] }));
  const updated = await open(dataDir, steps);
  onTestFinished(updated.close);
  expect(steps).toHaveLength(2);
  const { data } = await createSupabaseClient(updated.url, first.secretKey).from('news_feeds').select('feed');
  expect(data).toEqual([{ feed: 'kept' }]);
}, 120_000);

it('refuses a directory that is in use', async () => {
  const dataDir = await seeded();
  onTestFinished((await open(dataDir)).close);
  await expect(open(dataDir)).rejects.toThrow('is in use by another process');
});

it('refuses, untouched, the database of a newer version', async () => {
  const dataDir = await seeded();
  const file = join(dataDir, 'supabase/schema.json');
  const { migrations } = JSON.parse(await readFile(file, 'utf8'));
  const newer = JSON.stringify({ version: 1, migrations: [...migrations, '29990101000000_later.sql'] });
  await writeFile(file, newer);
  const files = await readdir(dataDir, { recursive: true });
  await expect(open(dataDir)).rejects.toThrow('written by a newer version');
  expect(await readFile(file, 'utf8')).toBe(newer);
  expect(await readdir(dataDir, { recursive: true })).toEqual(files);
});

it('refreshes on a timer, first after one interval', async () => {
  const publisher = await startPublisher();
  onTestFinished(publisher.close);
  publisher.answers.set('/feed', { body: rss({ id: 1 }) });
  const supabase = await startSupabase({ feeds: `cyber=${publisher.origin}/feed` });
  onTestFinished(supabase.close);
  const stored = async () => (await supabase.anonymous.from('news_items').select('link')).data;

  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => vi.useRealTimers());
  scheduleRefresh(supabase, 0);
  expect(vi.getTimerCount()).toBe(0);
  const stop = scheduleRefresh(supabase, 30);
  vi.advanceTimersByTime(30 * 60_000 - 1);
  expect(await stored()).toEqual([]);
  vi.advanceTimersByTime(1);
  stop();
  vi.useRealTimers();
  await expect.poll(stored).toEqual([{ link: linkOf(1) }]);
});
