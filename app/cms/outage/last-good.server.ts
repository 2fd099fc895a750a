import { createHash } from 'node:crypto';
import type { QueryParams } from '@sanity/client';
import pLimit from 'p-limit';
import { z } from 'zod';
import type { DatasetAddress } from '../client.server';
import { createDiskStore } from '../disk-store.server';
import { addressesIn, withoutWithdrawn } from './withdrawal';

const MAX_BYTES = 256 * 1024 * 1024;
/** Left out of a copy's name, so that it is still found after midnight, or when a batch has other members. */
const PASSING_PARAMS = new Set(['today', 'ids', 'preview']);

const lasting = (params: QueryParams) => Object.entries(params).filter(([name]) => !PASSING_PARAMS.has(name));

/** The last result of each query, on disk, and the list of what is published, by which old results are corrected. */
export function createLastGood(directory: string, { projectId, dataset }: DatasetAddress) {
  const store = createDiskStore(directory, MAX_BYTES);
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

  function writeList(addresses: Set<string>) {
    published = Promise.resolve(addresses);
    return write(listKey, JSON.stringify([...addresses]));
  }

  return {
    isEmpty: async () => (await published).size === 0,

    setPublished: (json: string) => inOrder(() => writeList(new Set(addressesIn(json)))),

    remember: (query: string, params: QueryParams, json: string) =>
      inOrder(async () => {
        const key = keyOf(query, lasting(params));
        // Nothing at an address is never kept: an outage must not answer 404, and a scanner must not fill the disk.
        if (json === 'null' && lasting(params).length > 0) return store.delete(key);
        if (!(await write(key, json))) return;
        // A post that reaches its date is announced by no event.
        const known = await published;
        const unknown = addressesIn(json).filter((name) => !known.has(name));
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
