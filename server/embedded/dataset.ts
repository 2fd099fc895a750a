import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { z } from 'zod';
import type { Settings } from '../../app/settings.server';
import { readRecord, writeRecord } from '../data-directory';
import { flushToDisk } from '../disk';
import { createExpressServer } from '../express-server';
import { listenOnLoopback } from '../listen';
import { OperatorError } from '../operator-error';
import { type Lake, openLake } from './content-lake';
import { LAKE_ADDRESS_FILE, LAKE_DIRECTORY, TOKENS_FILE } from './layout';
import { StoreInUseError } from './lock';
import { prepareStores } from './prepare';

const tokensRecord = z.object({ readToken: z.string().min(1), writeToken: z.string().min(1) });
const addressRecord = z.object({ apiHost: z.url() });

type Tokens = z.infer<typeof tokensRecord>;

export type DatasetConnection = Tokens & { apiHost: string; close(): Promise<void> };
export type EmbeddedDataset = DatasetConnection & Pick<Lake, 'router' | 'upgrade' | 'editors'>;

class DataDirectoryInUseError extends OperatorError {}

const newToken = () => randomBytes(32).toString('base64url');

async function openLakeInDataDir({ dataDir, sanity, siteUrl }: Settings, generated: Tokens) {
  const holders = [
    { candidates: [generated.writeToken, sanity.writeToken], identity: 'seed', access: 'write' },
    { candidates: [generated.readToken, sanity.readToken], identity: 'site', access: 'read' },
  ] as const;
  const tokens = holders.flatMap(({ candidates, ...holder }) =>
    candidates.flatMap((token) => (token ? [{ token, ...holder }] : [])),
  );
  try {
    return await openLake({
      directory: join(dataDir, LAKE_DIRECTORY),
      dataset: sanity.dataset,
      tokens,
      siteUrl,
    });
  } catch (error) {
    if (error instanceof StoreInUseError) {
      throw new DataDirectoryInUseError(
        `Another process is using ${dataDir}. Stop it, or set DATA_DIR to another directory.`,
      );
    }
    if (!(error instanceof Error)) throw error;
    throw new OperatorError(`The dataset in DATA_DIR (${dataDir}) cannot be opened: ${error.message}`);
  }
}

/**
 * Opens the lake in DATA_DIR and gives it a loopback port of its own. The app and the commands use that port, so the
 * public one can stay shut until the first seed ends, and close while pages in flight still read content.
 */
export async function openEmbeddedDataset(settings: Settings): Promise<EmbeddedDataset> {
  const { dataDir } = settings;
  await prepareStores(dataDir);
  const stored = await readRecord(join(dataDir, TOKENS_FILE), tokensRecord);
  const tokens = stored ?? { readToken: newToken(), writeToken: newToken() };
  const lake = await openLakeInDataDir(settings, tokens);
  // With no idle timeout, a client never sends a request on a connection that is just being closed.
  const { app, server } = createExpressServer({ keepAliveTimeout: 0 });
  server.on('request', app.use(lake.operatorRouter, lake.router));

  async function close() {
    server.close();
    server.closeAllConnections();
    await lake.close();
  }

  try {
    // A first opening makes the folder of the assets.
    flushToDisk(join(dataDir, LAKE_DIRECTORY));
    // Written under the lake's lock, so that of two first starts only the winner's tokens are kept.
    if (!stored) await writeRecord(join(dataDir, TOKENS_FILE), tokens);
    const apiHost = await listenOnLoopback(server);
    await writeRecord(join(dataDir, LAKE_ADDRESS_FILE), { apiHost });
    return { ...tokens, apiHost, router: lake.router, upgrade: lake.upgrade, editors: lake.editors, close };
  } catch (error) {
    await close();
    throw error;
  }
}

/** For a command: the lake itself, or that of the site which holds it. The lock tells which, as an address can be stale. */
export async function reachEmbeddedDataset(settings: Settings): Promise<DatasetConnection> {
  try {
    return await openEmbeddedDataset(settings);
  } catch (error) {
    if (!(error instanceof DataDirectoryInUseError)) throw error;
    const tokens = await readRecord(join(settings.dataDir, TOKENS_FILE), tokensRecord);
    const address = await readRecord(join(settings.dataDir, LAKE_ADDRESS_FILE), addressRecord);
    if (!tokens || !address) throw error;
    return { ...tokens, ...address, close: () => Promise.resolve() };
  }
}
