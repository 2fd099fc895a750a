import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { QueryParams } from '@sanity/client';
import pLimit from 'p-limit';
import { z } from 'zod';
import { LAST_GOOD_DIRECTORY } from '../../../lib/data-layout.server';
import type { DatasetLocation } from '../../../lib/sanity-client.server';
import { createDiskStore } from '../disk-store.server';
import { documentNamesIn, withoutWithdrawn } from './withdrawal';

const MAX_BYTES = 256 * 1024 * 1024;
/** Left out of a copy's name, so that it is still found after midnight, or when a batch has other members. */
const TRANSIENT_PARAMS = new Set(['today', 'ids']);

const lasting = (params: QueryParams) =>
  Object.entries(params).filter(([name]) => !TRANSIENT_PARAMS.has(name));

/** The last result of each query, on disk, and the list of what is published, by which old results are corrected. */
export function createLastGood(dataDir: string, { projectId, dataset }: DatasetLocation) {
  const store = createDiskStore(join(dataDir, LAST_GOOD_DIRECTORY), MAX_BYTES);
  const keyOf = (...name: unknown[]) =>
    createHash('sha256')
      .update(JSON.stringify([projectId, dataset, ...name]))
      .digest('hex');
  const listKey = keyOf('published');
  const inOrder = pLimit(1);

  let published = store
    .get(listKey)
    .then((file) => new Set(z.array(z.string()).parse(JSON.parse(String(file)))))
    .catch(() => new Set<string>());

  async function write(key: string, json: string): Promise<boolean> {
    const bytes = Buffer.from(json);
    const isNew = !(await store.get(key))?.equals(bytes);
    if (isNew) await store.set(key, bytes);
    return isNew;
  }

  function writeList(names: Set<string>) {
    published = Promise.resolve(names);
    return write(listKey, JSON.stringify([...names]));
  }

  return {
    isEmpty: async () => (await published).size === 0,

    setPublished: (json: string) => inOrder(() => writeList(new Set(documentNamesIn(json)))),

    remember: (query: string, params: QueryParams, json: string) =>
      inOrder(async () => {
        const key = keyOf(query, lasting(params));
        // Nothing at an address is never kept: an outage must not answer 404, and a scanner must not fill the disk.
        if (json === 'null' && lasting(params).length > 0) return store.delete(key);
        if (!(await write(key, json))) return;
        // A post that reaches its date is announced by no event.
        const known = await published;
        const unknown = documentNamesIn(json).filter((name) => !known.has(name));
        if (unknown.length > 0) await writeList(new Set([...known, ...unknown]));
      }),

    /** Gives nothing for a result that was never kept, is damaged, or is a document that has been withdrawn. */
    async recall(query: string, params: QueryParams): Promise<string | undefined> {
      const json = (await store.get(keyOf(query, lasting(params))))?.toString();
      if (!json || json === 'null') return json;
      try {
        const corrected = withoutWithdrawn(json, await published);
        return corrected === 'null' ? undefined : corrected;
      } catch {
        return undefined;
      }
    },
  };
}
