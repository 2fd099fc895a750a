import { createHmac, randomBytes } from 'node:crypto';

const processSalt = randomBytes(16);

/** A limiter keeps any number of keys. Two bytes of a salted hash make at most 65,536, and none gives away an IP. */
export const limiterKey = (caller = '', salt: Uint8Array = processSalt) =>
  createHmac('sha256', salt).update(caller).digest().readUInt16BE();
