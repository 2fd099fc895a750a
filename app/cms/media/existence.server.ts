import { defineQuery } from 'groq';
import { assetListQuery } from '../../content/asset-list';
import { content } from '../../content/content.server';
import { isUnavailable } from '../../content/errors';

/** It names nothing that could be taken for an image in use, and is null for no asset, which is never kept on disk. */
const assetQuery = defineQuery(`*[_id == $id][0]._type`);

export const assetIdOf = (kind: 'image' | 'file', name: string) => `${kind}-${name.replace('.', '-')}`;

/**
 * Gives a function that says whether an asset still has its document. Its bytes prove nothing, since Sanity's CDN goes on
 * serving them after a deletion. `onList` sees the ids again after each change of content.
 */
export function watchAssets(onList: (ids: ReadonlySet<string>) => void) {
  let known: { version: number | undefined; ids: Set<string> } | undefined;

  async function listed(): Promise<Set<string>> {
    const version = content.version();
    if (version !== undefined && known?.version === version) return known.ids;
    const ids = new Set(await content.load(assetListQuery));
    known = { version, ids };
    onList(ids);
    return ids;
  }

  return async function exists(id: string): Promise<boolean> {
    try {
      if ((await listed()).has(id)) return true;
      // The event of a new upload may still be on its way.
      return !content.status().outage && (await content.load(assetQuery, { id })) !== null;
    } catch (thrown) {
      // An outage with no copy of the list: what is on disk is the best that is known.
      if (isUnavailable(thrown)) return true;
      throw thrown;
    }
  };
}
