import { rm } from 'node:fs/promises';
import { parseSettings } from '../../lib/settings.server';
import { buildIfStale, SITE, STUDIO } from '../../scripts/commands/build';
import { openEmbeddedSupabase } from '../../server/embedded/supabase';
import { runCli, TEMPLATE_VARIABLE, temporaryDirectory } from './site';

/** Builds the site and the Studio, and seeds one DATA_DIR, which every test's site then copies. Gives a function that removes it. */
export default async function setUpSite() {
  // `npm test` has done it already, to share it with the journeys.
  if (process.env[TEMPLATE_VARIABLE]) return undefined;

  await buildIfStale([SITE, STUDIO]);
  console.log('Seeding a dataset for the tests…');
  const template = await temporaryDirectory();
  const removeTemplate = () => rm(template, { recursive: true, force: true });
  const { exitCode, output } = await runCli(['seed'], { DATA_DIR: template });
  if (exitCode !== 0) {
    await removeTemplate();
    throw new Error(`The seed failed:\n${output}`);
  }
  await (await openEmbeddedSupabase(parseSettings({ DATA_DIR: template }))).close();
  process.env[TEMPLATE_VARIABLE] = template;
  return removeTemplate;
}
