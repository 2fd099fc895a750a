import { readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';

export type Environment = Record<string, string | undefined>;

/** PowerShell and Notepad save UTF-16, always with a byte-order mark. TextDecoder drops the mark. */
function decode(bytes: Buffer): string {
  const mark = bytes.subarray(0, 2).toString('hex');
  return new TextDecoder({ fffe: 'utf-16le', feff: 'utf-16be' }[mark] ?? 'utf-8').decode(bytes);
}

/** Drops empty values, and the spaces and quotes that `set` on Windows and Docker's `--env-file` leave in. */
export function tidyEnvironment(environment: Environment): Environment {
  const entries = Object.entries(environment).map(([name, value = '']) => [
    name,
    value
      .trim()
      .replace(/^(["'])(.*)\1$/s, '$2')
      .trim(),
  ]);
  return Object.fromEntries(entries.filter(([, value]) => value));
}

/** The variables of a `.env` file, if there is one, under those of the process. */
export function readEnvironment(file = '.env', processEnvironment: Environment = process.env): Environment {
  // A Python virtual environment is often a directory of the same name.
  const fromFile = statSync(file, { throwIfNoEntry: false })?.isFile()
    ? parse(decode(readFileSync(file)))
    : {};
  return { ...tidyEnvironment(fromFile), ...tidyEnvironment(processEnvironment) };
}
