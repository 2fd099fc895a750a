/** How PGlite must be started for Postgres to keep what it confirms, and to say why it stops. */
import { existsSync, fsyncSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { PGlite } from '@supabase/lite/pglite';
import { flushToDisk } from '../../disk';
import { type Failure, failureOf } from './failure';

const SETTINGS = [
  // The default is fdatasync, which does nothing in this build.
  'wal_sync_method=fsync',
  // A recycled file of the log keeps its old content, an erased lead's text included, until it is written over.
  'wal_recycle=off',
  // Lesser messages quote rows.
  'log_min_messages=fatal',
  'log_line_prefix=',
];
const LAST_WORDS = /^(?:FATAL|PANIC): +(.*)/;

type Stream = { node: object; nfd?: number };
type NodeFileSystem = {
  stream_ops: { fsync?(stream: Stream): number };
  realPath(node: object): string;
  tryFSOperation(operation: () => void): void;
};
type Emscripten = { FS: { filesystems: { NODEFS: NodeFileSystem } } };

/** Emscripten's file system has no fsync, and reports success without one. It opens no descriptor for a directory. */
function addFsync({ FS }: Emscripten) {
  const { NODEFS } = FS.filesystems;
  NODEFS.stream_ops.fsync = ({ node, nfd }) => {
    NODEFS.tryFSOperation(() => (nfd === undefined ? flushToDisk(NODEFS.realPath(node)) : fsyncSync(nfd)));
    return 0;
  };
}

/**
 * `stop` must end the thread or process. Once Postgres has given up, as when it cannot write its log, PGlite calls it
 * again in a loop that never ends.
 */
export function postgresOptions(directory: string, stop: (failure: Failure) => never) {
  // Without this file PGlite would write an empty database over the one that is there.
  if (
    existsSync(directory) &&
    readdirSync(directory).length > 0 &&
    !existsSync(join(directory, 'PG_VERSION'))
  )
    stop(failureOf('its file PG_VERSION is missing'));

  const setup = async (_database: unknown, options: { preRun: unknown[] }) => ({
    emscriptenOpts: {
      ...options,
      preRun: [...options.preRun, addFsync],
      printErr(line: string) {
        const [, words] = LAST_WORDS.exec(line) ?? [];
        if (words) stop(failureOf(words));
      },
      onAbort: () => stop({ words: 'Postgres aborted, and gave no reason' }),
    },
  });

  return {
    startParams: [
      // -F turns fsync off.
      ...PGlite.defaultStartParams.filter((parameter) => parameter !== '-F'),
      ...SETTINGS.flatMap((setting) => ['-c', setting]),
    ],
    extensions: { durability: { name: 'durability', setup } },
  };
}
