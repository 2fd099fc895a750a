import { createServer } from 'node:http';
import { join } from 'node:path';
import { SUPABASE_DIRECTORY, supabaseFiles } from '../../../lib/data-layout.server';
import { log } from '../../../lib/log.server';
import { OperatorError } from '../../../lib/operator-error';
import type { Settings } from '../../../lib/settings.server';
import type { SupabaseState } from '../../../lib/site-build';
import { prepareDataDirectory, writeRecord } from '../../data-directory';
import { listenOnLoopback } from '../../listen';
import { localOrigin } from '../../origins';
import { holdLock, StoreInUseError } from '../lock';
import { prepareStores } from '../prepare';
import { gateway } from './gateway';
import { ensureKeys } from './keys';
import { ensureDatabase, type Progress } from './set-up';
import { DatabaseThread } from './thread';

export const supabaseDirectory = ({ dataDir }: Settings) => join(dataDir, SUPABASE_DIRECTORY);

export class SupabaseInUseError extends OperatorError {}

export type EmbeddedSupabase = {
  url: string;
  publishableKey: string;
  secretKey: string;
  /** Known only to the process that holds the database. */
  state?: () => SupabaseState;
  close(): Promise<void>;
};

function lock(directory: string) {
  try {
    return holdLock(supabaseFiles(directory).lock);
  } catch (error) {
    throw error instanceof StoreInUseError ? new SupabaseInUseError(error.message) : error;
  }
}

/**
 * Sets the database in DATA_DIR up, and gives Supabase's API a port that only this machine can reach.
 * The database itself opens at the first request.
 */
export async function openEmbeddedSupabase(
  settings: Settings,
  withProgress: Progress = (_label, step) => step(),
  onStop = ({ message }: Error) => log.error(`${message} The next request opens it again`),
): Promise<EmbeddedSupabase> {
  const directory = supabaseDirectory(settings);
  await prepareStores(settings.dataDir);
  await prepareDataDirectory(directory);
  const unlock = lock(directory);
  try {
    await ensureDatabase(directory, withProgress);
    const generated = await ensureKeys(directory);
    const { feeds, cooldownSeconds } = settings.news;
    const thread = new DatabaseThread(
      {
        database: supabaseFiles(directory).database,
        keys: generated,
        news: { feeds, cooldownSeconds, siteUrl: settings.siteUrl, ownOrigin: localOrigin(settings) },
      },
      onStop,
    );
    // With no idle timeout, a client never sends a request on a connection that is just being closed.
    const server = createServer({ keepAliveTimeout: 0 }, gateway(thread));
    const url = await listenOnLoopback(server);
    await writeRecord(supabaseFiles(directory).url, { url });
    return {
      url,
      publishableKey: generated.publishableKey,
      secretKey: generated.secretKey,
      state: () => thread.state,
      async close() {
        server.close();
        await thread.close();
        server.closeAllConnections();
        unlock();
      },
    };
  } catch (error) {
    unlock();
    throw error;
  }
}
