import { once } from 'node:events';
import { join } from 'node:path';
import { OperatorError } from '../../lib/operator-error';
import { packageRoot } from '../../lib/package-paths.server';
import { STUDIO_PATH } from '../../lib/paths';
import { createContentClient } from '../../lib/sanity-client.server';
import { type Settings, whyLeadsCannotBeStored } from '../../lib/settings.server';
import { serveSite } from '../../server';
import { prepareDataDirectory } from '../../server/data-directory';
import type { EmbeddedDataset } from '../../server/embedded/dataset';
import type { EmbeddedSupabase } from '../../server/embedded/supabase';
import { builtFrontend, hotReloadingFrontend } from '../../server/frontend';
import { checkPortIsFree } from '../../server/listen';
import { isSeeded } from '../seed/ledger';
import { inOwnCommands } from './advice';
import { buildIfStale, SITE, STUDIO } from './build';
import { runNode } from './child-process';
import { describeLeadsMode } from './leads-mode';
import { withProgress } from './progress';
import { untilStopped } from './until-stopped';

async function openDatasetIfEmbedded(settings: Settings): Promise<EmbeddedDataset | undefined> {
  if (!settings.sanity.embedded) return undefined;
  const { openEmbeddedDataset } = await import('../../server/embedded/dataset');
  return openEmbeddedDataset(settings);
}

async function openSupabaseIfEmbedded(settings: Settings): Promise<EmbeddedSupabase | undefined> {
  if (settings.supabase.url) return undefined;
  const { openEmbeddedSupabase } = await import('../../server/embedded/supabase');
  return openEmbeddedSupabase(settings, withProgress);
}

async function seedIfNeeded(
  { sanity }: Settings,
  { apiHost, writeToken }: EmbeddedDataset,
  signal: AbortSignal,
) {
  if (await isSeeded(createContentClient({ ...sanity, apiHost }, { token: writeToken, perspective: 'raw' })))
    return;
  await withProgress('Seeding the embedded dataset', async () => {
    // The seed loads the whole `sanity` package, which would otherwise stay in the server's memory.
    const { succeeded } = await runNode([join(packageRoot, 'bin', 'atalaia.js'), 'seed'], {
      stdio: 'inherit',
      signal,
    });
    if (!succeeded) throw new OperatorError('The seed did not finish. The next start will take it up again.');
  });
}

function revealPassword(name: string, password: string) {
  console.log(`Log in to the Studio as ${name}, with the password ${password}`);
  console.log(
    inOwnCommands(`It is shown only this once. For a new one, run "npm run editors -- reset ${name}".`),
  );
}

function announce({ siteUrl, host, port, leads }: Settings) {
  const elsewhere = siteUrl === `http://localhost:${port}` ? '' : ` (listening on ${host}, port ${port})`;
  console.log(`The site is ready at ${siteUrl}${elsewhere}`);
  console.log(`The Studio is at ${siteUrl}${STUDIO_PATH}`);
  console.log(describeLeadsMode(leads));
}

export function start(settings: Settings, mode: 'production' | 'development'): Promise<void> {
  return untilStopped(async (signal) => {
    const obstacle = whyLeadsCannotBeStored(settings, true);
    if (obstacle) throw new OperatorError(obstacle);
    await checkPortIsFree(settings);
    await prepareDataDirectory(settings.dataDir);
    const dataset = await openDatasetIfEmbedded(settings);
    let supabase: EmbeddedSupabase | undefined;
    try {
      supabase = await openSupabaseIfEmbedded(settings);
      await buildIfStale(mode === 'production' ? [SITE, STUDIO] : [STUDIO], signal);
      if (dataset) await seedIfNeeded(settings, dataset, signal);
      // After the slow steps, so that the password is printed beside the addresses.
      await dataset?.editors.ensureFirst(settings.studio.password, revealPassword);
      const closeSite = await serveSite(
        settings,
        mode === 'production' ? builtFrontend : hotReloadingFrontend,
        { dataset, supabase },
      );
      announce(settings);
      if (!signal.aborted) await once(signal, 'abort');
      await closeSite();
    } finally {
      await Promise.all([dataset?.close(), supabase?.close()]);
    }
  });
}
