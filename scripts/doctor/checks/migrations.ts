import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packageRoot } from '../../../lib/package-paths.server';
import { supabaseDirectory } from '../../../server/embedded/supabase';
import { appliedMigrations, knownMigrations, MIGRATIONS } from '../../../server/embedded/supabase/set-up';
import { listed } from '../../phrases';
import { blocks, fine, note, type Verdict } from '../finding';
import { lookAt, type Supabase } from '../supabase';

const CREATED_TABLE = /^create table (?:if not exists )?public\.(\w+)/gim;

type State = 'applied' | 'pending' | 'unknown';

/** Supabase's API does not show its record of migrations. Even a forbidden table, though, is told from a missing one. */
async function hostedState({ anonymous }: Supabase, name: string): Promise<State> {
  const sql = await readFile(join(packageRoot, MIGRATIONS, name), 'utf8');
  const tables = [...sql.matchAll(CREATED_TABLE)].flatMap(([, table]) => table ?? []);
  if (tables.length === 0) return 'unknown';
  const sights = await Promise.all(tables.map((table) => lookAt(anonymous, table)));
  return sights.includes('missing') ? 'pending' : 'applied';
}

async function embeddedState({ settings }: Supabase, name: string): Promise<State> {
  return (await appliedMigrations(supabaseDirectory(settings))).includes(name) ? 'applied' : 'pending';
}

export async function checkMigrations(supabase: Supabase): Promise<Verdict[]> {
  const isHosted = Boolean(supabase.settings.supabase.url);
  const names = await knownMigrations();
  const states = await Promise.all(
    names.map((name) => (isHosted ? hostedState : embeddedState)(supabase, name)),
  );

  const say: Record<State, (files: string) => Verdict> = {
    applied: (files) => fine(`Applied: ${files}.`),
    pending: (files) =>
      blocks(
        `Not applied: ${files}.`,
        isHosted
          ? 'Run "supabase db push". See docs/news.md.'
          : 'Start or restart the site, which applies them.',
      ),
    unknown: (files) =>
      note(`No table tells whether these are applied: ${files}.`, 'Run "supabase migration list".'),
  };
  return [...new Set(states)].map((state) =>
    say[state](listed(names.filter((_name, index) => states[index] === state))),
  );
}
