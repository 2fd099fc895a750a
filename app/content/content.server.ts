import type { ClientReturn, QueryParams } from '@sanity/client';
import { createContentClient } from '../../lib/sanity-client.server';
import type { Settings } from '../../lib/settings.server';
import type { Outage } from './outage/availability.server';
import { createLastGood } from './outage/last-good.server';
import { createRemoteContent } from './outage/remote-content.server';
import { createQueryCache } from './query-cache.server';

type Source = {
  read(query: string, params: QueryParams): Promise<string>;
  isLive(): boolean;
  stop(): void;
  /** Only a dataset in another process can be down, and has copies against that. */
  outage?(): Outage | undefined;
  hasCopies?(): Promise<boolean>;
};

let source: Source | undefined;
let version = 0;

function opened(): Source {
  if (!source) throw new Error('The content has not been opened');
  return source;
}

/** Published content. Any change to it raises one version number and empties the query cache. */
export const content = {
  /** `onRemoteResult` sees each fresh result of a dataset that can be down. */
  open({ sanity, dataDir }: Settings, onRemoteResult: (json: string) => void): void {
    const client = createContentClient(sanity, { token: sanity.readToken });
    const onChange = () => void (version += 1);
    source = sanity.embedded
      ? createQueryCache(client, { onChange })
      : createRemoteContent(client, createLastGood(dataDir, sanity), { onChange, onResult: onRemoteResult });
  },

  close: () => source?.stop(),

  /** The result of a query, or its last good one during an outage. Each caller gets a copy of its own. */
  async load<const Query extends string>(
    query: Query,
    params: QueryParams = {},
  ): Promise<ClientReturn<Query>> {
    return JSON.parse(await opened().read(query, params));
  },

  /**
   * Whatever was made from content may be reused while this stays the same. It is undefined while a change could go
   * unheard, and during an outage, so that nothing made from a last good copy outlives it.
   */
  version: () => (opened().isLive() && !opened().outage?.() ? version : undefined),

  status: () => ({ isLive: opened().isLive(), outage: opened().outage?.() }),

  hasCopies: async () => Boolean(await opened().hasCopies?.()),
};
