import { isUtf8 } from 'node:buffer';
import { readFileSync, statSync } from 'node:fs';
import { parse } from 'dotenv';
import { decodeBuffer } from 'encoding-sniffer';

export type Environment = Record<string, string | undefined>;

/** Windows may save the file as UTF-16 or as windows-1252. */
const decode = (bytes: Buffer) =>
  decodeBuffer(bytes, { userEncoding: isUtf8(bytes) ? 'utf-8' : undefined, defaultEncoding: 'windows-1252' });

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
