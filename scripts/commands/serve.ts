import { createRequire } from 'node:module';
import { readEnvironment } from '../../lib/env-file.server';
import { OperatorError } from '../../lib/operator-error';
import { packageRoot, remixServeFile } from '../../lib/package-paths.server';
import { type Settings, whyRemixServeCannotStart } from '../../lib/settings.server';
import { prepareDataDirectory } from '../../server/data-directory';
import { checkPortIsFree } from '../../server/listen';
import { buildIfStale, SITE } from './build';
import { runNode } from './child-process';
import { describeLeadsMode } from './leads-mode';
import { untilStopped } from './until-stopped';

export async function serve(settings: Settings): Promise<void> {
  const obstacle = whyRemixServeCannotStart(settings);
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
    const { succeeded } = await runNode(['--import', logPathsOnly, remixServe, remixServeFile], {
      cwd: packageRoot,
      env,
      stdio: 'inherit',
      signal,
    });
    if (!succeeded) throw new OperatorError('remix-serve stopped with an error.');
  });
}
