import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';

export const FORMAT_VERSION = 1;

// From https://www.sqlite.org/fileformat.html
const SIGNATURE = 'SQLite format 3\0';
const USER_VERSION_AT = 60;
const HEADER_BYTES = 100;
const LOG_HEADER_BYTES = 32;
const LOG_PAGE_SIZE_AT = 8;
const FRAME_HEADER_BYTES = 24;

const isNewer = (page: Buffer) =>
  page.length >= HEADER_BYTES &&
  page.toString('latin1', 0, SIGNATURE.length) === SIGNATURE &&
  page.readInt32BE(USER_VERSION_AT) > FORMAT_VERSION;

function* firstPagesIn(log: Buffer): Generator<Buffer> {
  if (log.length < LOG_HEADER_BYTES) return;
  const frameBytes = FRAME_HEADER_BYTES + log.readUInt32BE(LOG_PAGE_SIZE_AT);
  for (let at = LOG_HEADER_BYTES; at + frameBytes <= log.length; at += frameBytes)
    if (log.readUInt32BE(at) === 1) yield log.subarray(at + FRAME_HEADER_BYTES, at + frameBytes);
}

/**
 * Reads the bytes, because a connection would fold the write-ahead log of a killed process into the database.
 * A version that was raised just before the kill is only in that log.
 */
export async function hasNewerFormat(path: string): Promise<boolean> {
  const nothing = () => Buffer.alloc(0);
  const header = await buffer(createReadStream(path, { end: HEADER_BYTES })).catch(nothing);
  const log = await readFile(`${path}-wal`).catch(nothing);
  return [header, ...firstPagesIn(log)].some(isNewer);
}
