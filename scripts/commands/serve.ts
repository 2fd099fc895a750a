import { createRequire } from 'node:module';
import { readEnvironment } from '../../app/env-file.server';
import { type Settings, whyLeadsCannotBeStored } from '../../app/settings.server';
import { prepareDataDirectory } from '../../server/data-directory';
import { checkPortIsFree } from '../../server/listen';
import { OperatorError } from '../../server/operator-error';
import { packageRoot, serverBuildFile } from '../../server/paths';
import { buildIfStale, SITE } from './build';
import { runNode } from './child-process';
import { describeLeadsMode } from './leads-mode';
import { untilStopped } from './until-stopped';

export async function serve(settings: Settings): Promise<void> {
  if (settings.sanity.embedded) {
    throw new OperatorError(
      'remix-serve has no embedded dataset. Set SANITY_PROJECT_ID (or SANITY_API_HOST) to a hosted one, or run "npm start".',
    );
  }
  const obstacle = whyLeadsCannotBeStored(settings, false);
  if (obstacle) throw new OperatorError(obstacle);
  if (!settings.supabase.url)
    console.log(
      'remix-serve has no embedded Supabase, so the news will not load. Set SUPABASE_URL to a hosted one.',
    );
  await checkPortIsFree(settings);
  await prepareDataDirectory(settings.dataDir);

  await untilStopped(async (signal) => {
    await buildIfStale([SITE], signal);
    console.log(describeLeadsMode(settings.leads));
    // remix-serve finds the build's files from its working directory, and has other defaults for PORT and HOST.
    const { port, host, dataDir } = settings;
    const env: NodeJS.ProcessEnv = {
      ...readEnvironment(),
      NODE_ENV: 'production',
      PORT: String(port),
      HOST: host,
      DATA_DIR: dataDir,
    };
    const remixServe = createRequire(import.meta.url).resolve('@remix-run/serve/dist/cli.js');
    const logPathsOnly = new URL('log-paths-only.js', import.meta.url).href;
    const { succeeded } = await runNode(['--import', logPathsOnly, remixServe, serverBuildFile], {
      cwd: packageRoot,
      env,
      stdio: 'inherit',
      signal,
    });
    if (!succeeded) throw new OperatorError('remix-serve stopped with an error.');
  });
}
