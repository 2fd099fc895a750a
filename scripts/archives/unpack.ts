import { createReadStream } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { join, relative, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { ReadEntry, UnpackSync } from 'tar';
import { errorCode, OperatorError } from '../../lib/operator-error';
import { isDiskFull } from '../../server/disk';
import { causeOf } from '../phrases';

const GIBIBYTE = 1024 ** 3;
const MAX_UNPACKED_BYTES = 50 * GIBIBYTE;
const MAX_ENTRIES = 200_000;

/** Its message goes after the name of the file. */
export class BadArchive extends Error {}

const leavesFolder = (path: string) => /^([/\\]|[a-z]:)/i.test(path) || path.split(/[/\\]/).includes('..');

/** Writes the plain files and folders of a tar stream into a folder, and refuses a stream that holds anything else. */
export async function unpack(chunks: AsyncIterable<Buffer>, directory: string): Promise<void> {
  const failures: unknown[] = [];
  let entries = 0;
  let bytes = 0;

  function problemOf({ path, type, size }: ReadEntry): string | undefined {
    if (leavesFolder(path)) return `holds a path that leads out of it, ${JSON.stringify(path)}`;
    if (type !== 'File' && type !== 'Directory')
      return `holds a link or a special file, ${JSON.stringify(path)}`;
    if (++entries > MAX_ENTRIES) return `holds more than ${MAX_ENTRIES} files`;
    if ((bytes += size) > MAX_UNPACKED_BYTES)
      return `unpacks to more than ${MAX_UNPACKED_BYTES / GIBIBYTE} GiB`;
    return undefined;
  }

  const unpacker = new UnpackSync({
    cwd: directory,
    strict: true,
    preserveOwner: false,
    filter(_path, entry) {
      if (failures.length > 0 || !(entry instanceof ReadEntry)) return false;
      const problem = problemOf(entry);
      if (problem) failures.push(new BadArchive(problem));
      entry.mode = entry.type === 'Directory' ? 0o700 : 0o600;
      return !problem;
    },
  });
  unpacker.on('error', (error: unknown) => failures.push(error));

  for await (const chunk of chunks) {
    unpacker.write(chunk);
    if (failures.length > 0) throw failures[0];
  }
  unpacker.end();
  if (failures.length > 0) throw failures[0];
}

function explain(error: unknown, expected: string): string {
  if (error instanceof BadArchive) return error.message;
  const code = errorCode(error);
  const cause = causeOf(error);
  if (code === 'ENOENT') return 'does not exist';
  if (code === 'EISDIR') return `is a folder, not ${expected}`;
  if (code === 'EACCES') return 'may not be read by this user';
  if (code === 'Z_BUF_ERROR') return 'is cut short. Copy it again';
  if (/incorrect header check|Unrecognized archive/.test(cause)) return `is not ${expected}`;
  return `is damaged or is not ${expected} (${cause})`;
}

/** Unpacks a .tar.gz file and has `read` judge it. Whatever is wrong with it becomes one line that names it. */
export async function readArchive<Contents>(
  {
    file,
    name = file,
    expected,
    directory,
  }: { file: string; name?: string; expected: string; directory: string },
  read: () => Promise<Contents>,
): Promise<Contents> {
  let refusal: unknown;
  try {
    // Gzip's own checksum comes last, and tar would stop reading before it.
    await pipeline(createReadStream(file), createGunzip(), (chunks: AsyncIterable<Buffer>) =>
      unpack(chunks, directory).catch((error: unknown) => Promise.reject((refusal = error))),
    );
    return await read();
  } catch (thrown) {
    // A pipeline whose last stage gives up reports only that it was aborted.
    const error = refusal ?? thrown;
    if (isDiskFull(error)) throw error;
    throw new OperatorError(`${name} ${explain(error, expected)}. Nothing was changed.`);
  }
}

/** Every file below a folder, sorted, with forward slashes as in an archive. */
export async function filesIn(directory: string): Promise<string[]> {
  return (await readdir(directory, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(directory, join(parentPath, name)).replaceAll(sep, '/'))
    .sort();
}
