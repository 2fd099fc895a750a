import { randomBytes } from 'node:crypto';
import { z } from 'zod';
import { supabaseFiles } from '../../../lib/data-layout.server';
import { readRecord, writeRecord } from '../../data-directory';

const key = z.string().min(1);
const keysRecord = z.object({ publishableKey: key, secretKey: key, jwtSecret: key });

export type Keys = z.infer<typeof keysRecord>;

export async function ensureKeys(directory: string): Promise<Keys> {
  const file = supabaseFiles(directory).keys;
  const stored = await readRecord(file, keysRecord);
  if (stored) return stored;
  const random = () => randomBytes(24).toString('hex');
  const keys = {
    publishableKey: `sb_publishable_${random()}`,
    secretKey: `sb_secret_${random()}`,
    jwtSecret: random(),
  };
  await writeRecord(file, keys);
  return keys;
}
