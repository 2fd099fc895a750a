import { existsSync } from 'node:fs';
import { mkdtemp, rm, symlink } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { writeRecord } from '../../../data-directory';
import { lakeFiles } from '../../layout';
import { isAsset } from '../assets/asset-document';
import type { AssetFiles } from '../assets/asset-files';
import type { Endpoint } from '../http/request';
import type { Accounts } from '../login/accounts';
import type { Store } from '../store/store';

export const MISSING_ASSETS_HEADER = 'X-Missing-Assets';

/** The lake's folder as it was at one moment, as a tar stream. Writes go on while it is sent. */
export function sendSnapshot(store: Store, files: AssetFiles, accounts: Accounts): Endpoint {
  return async (_request, response) => {
    const { create } = await import('tar');
    const directory = await mkdtemp(join(tmpdir(), 'atalaia-snapshot-'));
    const copy = lakeFiles(directory);
    const release = files.keepAll();
    try {
      // Nothing is awaited between these, so no write comes between them.
      store.copyTo(copy.database);
      const assets = store.perspectives.raw.all().filter(isAsset);
      const present = assets.filter(({ _id }) => existsSync(files.pathOf(_id)));
      // A restore must not bring back a session that has since been ended.
      await writeRecord(copy.editors, { ...accounts.state, sessions: [] });

      await symlink(files.directory, copy.assets, 'junction');
      const paths = [copy.database, copy.editors, ...present.map(({ _id }) => join(copy.assets, _id))];
      response.type('application/x-tar').set(MISSING_ASSETS_HEADER, String(assets.length - present.length));
      await pipeline(
        create(
          { cwd: directory, portable: true, strict: true },
          paths.map((path) => relative(directory, path)),
        ),
        response,
      );
    } finally {
      release();
      await rm(directory, { recursive: true, force: true });
    }
  };
}
