import { rmSync } from 'node:fs';
import { mkdtemp } from 'node:fs/promises';
import { constants, tmpdir } from 'node:os';
import { join } from 'node:path';
import { OperatorError } from '../lib/operator-error';
import { isDiskFull } from '../server/disk';

const SIGNALS = ['SIGINT', 'SIGTERM'] as const;

/** What is half written holds drafts and leads, so it is removed on Ctrl+C too. */
export async function removeAfter<Result>(path: string, task: () => Promise<Result>): Promise<Result> {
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
