import { fileURLToPath } from 'node:url';
import type { SanityClient } from '@sanity/client';
import { readContentFolder } from './load';
import { seedContent, type SeedOptions } from './seed-content';

export const CONTENT_FOLDER = fileURLToPath(new URL('content', import.meta.url));

/** Brings the client's dataset up to date with content/, and leaves the editors' work alone. */
export async function seed(client: SanityClient, options: SeedOptions): Promise<void> {
  await seedContent(client, await readContentFolder(CONTENT_FOLDER), options);
}
