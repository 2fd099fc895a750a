import { randomUUID } from 'node:crypto';
import { statSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { errorCode, OperatorError } from '../lib/operator-error';
import { UNFINISHED_SUFFIX } from '../lib/write-atomically.server';
import { flushToDisk } from '../server/disk';
import { causeOf } from './phrases';
import { removeAfter } from './scratch';

/** The path to write to. With no file, or with a folder, the name tells the kind and the time. */
export function destinationOf(
  kind: string,
  given: string | undefined,
  force: boolean,
  extension = 'tar.gz',
): string {
  const statOf = (path: string) => statSync(path, { throwIfNoEntry: false });
  const time = new Date().toISOString().replace(/[-:]|\.\d+/g, '');
  const chosen = resolve(given ?? '.');
  try {
    const path = statOf(chosen)?.isDirectory()
      ? join(chosen, `atalaia-${kind}-${time}.${extension}`)
      : chosen;
    const existing = statOf(path);
    if (existing && !existing.isFile()) throw new OperatorError(`${path} is not a regular file.`);
    if (existing && !force) throw new OperatorError(`${path} exists. Name another file, or add --force.`);
    if (statOf(dirname(path))) return path;
    throw new OperatorError(`The folder ${dirname(path)} does not exist.`);
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`${chosen} cannot be written (${errorCode(error)}).`);
  }
}

/** `fill` writes a file that only its owner can read, and that gets its name once it is whole and on disk. */
export async function writeAside<Result>(
  path: string,
  fill: (aside: string) => Promise<Result>,
): Promise<Result> {
  const aside = join(dirname(path), `.${randomUUID()}${UNFINISHED_SUFFIX}`);
  try {
    return await removeAfter(aside, async () => {
      await writeFile(aside, '', { mode: 0o600, flag: 'wx' });
      const result = await fill(aside);
      flushToDisk(aside);
      await rename(aside, path);
      flushToDisk(dirname(path));
      return result;
    });
  } catch (error) {
    if (error instanceof OperatorError) throw error;
    throw new OperatorError(`${path} was not written: ${causeOf(error)}.`);
  }
}
