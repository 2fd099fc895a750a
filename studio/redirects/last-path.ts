import type { SanityClient } from '@sanity/client';
import { useEffect, useState } from 'react';
import { type SanityDocument, useClient } from 'sanity';
import { API_VERSION } from '../../lib/api-version';
import { pathOf } from '../document-path';

const HOLDERS = `*[slug.current in [$path, $slug.current] && !(_id in path("drafts.**"))]{ _type, slug }`;

/** Where an unpublished document last was, unless a page or a redirect has taken that address since. */
async function formerPath(client: SanityClient, id: string): Promise<string | undefined> {
  const { documents } = await client.request<{ documents: SanityDocument[] }>({
    uri: `/data/history/${client.config().dataset}/documents/${id}`,
    query: { lastRevision: 'true' },
  });
  const last = documents.find(({ _id }) => _id === id);
  const path = pathOf(last);
  if (!path) return undefined;
  const holders = await client.fetch<SanityDocument[]>(
    HOLDERS,
    { path, slug: last?.slug },
    { perspective: 'raw' },
  );
  return holders.some((holder) => pathOf(holder) === path) ? undefined : path;
}

/** The address at which visitors know a document, also while it is off the site. */
export function useLastPath(
  id: string,
  published: SanityDocument | null,
): { from?: string; isLoading?: boolean } {
  const client = useClient({ apiVersion: API_VERSION });
  const [former, setFormer] = useState<{ id: string; from?: string }>();
  const isPublished = published !== null;

  useEffect(() => {
    if (isPublished) return undefined;
    let isWanted = true;
    void formerPath(client, id)
      // A member of a hosted project may be allowed to publish and not to read history.
      .catch(() => undefined)
      .then((from) => isWanted && setFormer({ id, from }));
    return () => {
      isWanted = false;
      setFormer(undefined);
    };
  }, [client, id, isPublished]);

  if (isPublished) return { from: pathOf(published) };
  return former?.id === id ? former : { isLoading: true };
}
