import { FAULT_CODES, faultOf } from '../../../lib/database-faults';
import { errorCode, messageOf } from '../../../lib/operator-error';

/** Why the database stopped: the code of a fault of its storage, if it was one, and Postgres's own words. */
export type Failure = { code?: string; words: string };

/** Postgres gives most faults of a file one code, so its words tell them apart. */
export function failureOf(words: string): Failure {
  if (/no space left|quota exceeded|file too large/i.test(words))
    return { code: FAULT_CODES.diskFull, words };
  if (/permission|not permitted|read-only file system|I\/O error|file descriptors/i.test(words))
    return { code: FAULT_CODES.refused, words };
  return /out of (shared )?memory/i.test(words) ? { words } : { code: FAULT_CODES.damaged, words };
}

/** Whether the error of a statement is about the database's files. */
export const isAboutFiles = (words: string) =>
  /invalid page|zero page|missing chunk|corrupt|could not \w+ (?:to )?(?:file|block)/.test(words);

export const failureFrom = (error: unknown): Failure => ({
  code: errorCode(error),
  words: messageOf(error).replace(/\s+/g, ' '),
});

/** Goes after a colon. */
export function explain({ code, words }: Failure): string {
  const fault = faultOf(code);
  return fault ? `${fault.cause} (${words}). ${fault.advice}` : `${words}.`;
}

export class DatabaseStoppedError extends Error {
  readonly code;

  constructor(failure: Failure) {
    super(`The embedded database stopped: ${explain(failure)}`);
    this.code = failure.code;
  }
}
