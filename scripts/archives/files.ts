import { randomUUID } from 'node:crypto';
import { rmSync, statSync } from 'node:fs';
import { mkdtemp, readdir, rename, writeFile } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { UNFINISHED_SUFFIX } from '../../app/write-atomically.server';
import { flushToDisk, isDiskFull } from '../../server/disk';
import { errorCode, messageOf, OperatorError } from '../../server/operator-error';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** What is half written holds drafts and leads, so it is removed on Ctrl+C too. */
async function removeAfter<Result>(path: string, task: () => Promise<Result>): Promise<Result> {
  const remove = () => rmSync(path, { recursive: true, force: true, maxRetries: 3 });
  const exit = (signal: NodeJS.Signals) => process.exit(128 + constants.signals[signal]);
  process.on('exit', remove);
  for (const signal of SIGNALS) process.on(signal, exit);
  try {
    return await task();
  } finally {
    remove();
    process.off('exit', remove);
    for (const signal of SIGNALS) process.off(signal, exit);
  }
}

/** The cause of a failure, on one line. */
export const causeOf = (error: unknown) =>
  isDiskFull(error) ? 'the disk is full' : messageOf(error).replace(/\s+/g, ' ').trim().replace(/\.$/, '');

/** Runs a task in a private temporary folder. */
export async function inScratch<Result>(task: (directory: string) => Promise<Result>): Promise<Result> {
  try {
    const directory = await mkdtemp(join(tmpdir(), 'atalaia-archive-'));
    return await removeAfter(directory, () => task(directory));
  } catch (error) {
    if (!isDiskFull(error)) throw error;
    throw new OperatorError(`The disk of ${tmpdir()} is full. Make room, or set TMPDIR to another folder.`);
  }
}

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

/** Every file below a folder, sorted, with forward slashes as in an archive. */
export async function filesIn(directory: string): Promise<string[]> {
  return (await readdir(directory, { recursive: true, withFileTypes: true }))
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => relative(directory, join(parentPath, name)).replaceAll(sep, '/'))
    .sort();
}
