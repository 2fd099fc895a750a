import type { SanityClient } from '@sanity/client';
import { useToast } from '@sanity/ui';
import { useState } from 'react';
import {
  type DocumentActionComponent,
  getDraftId,
  isValidationErrorMarker,
  useClient,
  useSyncState,
  useWorkspace,
  validateDocument,
} from 'sanity';
import { API_VERSION } from '../../lib/api-version';
import { pathOf } from '../document-path';
import { useLastPath } from './last-path';
import { type Move, type Redirect, redirectActions } from './plan';

const REDIRECTS = `*[_type == "redirect" && slug.current in [$from, $to] && !(_id in path("drafts.**"))]{
  "id": _id,
  "path": slug.current,
  "linked": count(*[references(^._id)]) > 0,
  "hasDraft": count(*[_id == "drafts." + ^._id]) > 0
}`;

/** One transaction, so that the old address never answers 404 and a refused publish leaves nothing behind. */
async function publishMoved(client: SanityClient, move: Move, ifPublishedRevisionId?: string) {
  const { documentId, from, to } = move;
  const existing = await client.fetch<Redirect[]>(REDIRECTS, { from, to }, { perspective: 'raw' });
  const ids = { publishedId: documentId, draftId: getDraftId(documentId) };
  await client.action([
    // The redirect takes over, so that an editor who deletes it frees the path.
    {
      actionType: 'sanity.action.document.edit',
      ...ids,
      patch: { unset: [`formerPaths[@ == ${JSON.stringify(from)}]`] },
    },
    { actionType: 'sanity.action.document.publish', ...ids, ifPublishedRevisionId },
    // `crypto.randomUUID` is missing on a site served over plain http.
    ...redirectActions(move, existing, `redirect-${crypto.getRandomValues(new Uint32Array(2)).join('-')}`),
  ]);
}

/** The stock Publish, except for a draft whose address differs from the one last published. */
export function leavingRedirect(useStock: DocumentActionComponent): DocumentActionComponent {
  const usePublish: DocumentActionComponent = (props) => {
    const { id, type, draft, published } = props;
    const stock = useStock(props);
    const client = useClient({ apiVersion: API_VERSION });
    const toast = useToast();
    const { isSyncing } = useSyncState(id, type);
    const workspace = useWorkspace();
    const [sentRevision, setSentRevision] = useState<string>();
    const { from, isLoading } = useLastPath(id, published);

    const to = pathOf(draft);
    if (stock && isLoading) return { ...stock, disabled: true };
    if (!stock || !draft || !from || !to || from === to) return stock;

    const publish = async () => {
      setSentRevision(draft._rev);
      try {
        // The form's own validation lags behind typing.
        const problem = (await validateDocument({ document: draft, workspace })).find(
          isValidationErrorMarker,
        );
        if (problem) throw new Error(problem.message);
        await publishMoved(client, { documentId: id, from, to }, published?._rev);
        const description = `Quem abrir ${from} será levado a ${to}.`;
        toast.push({ status: 'success', title: 'Publicado no novo endereço', description, closable: true });
      } catch (error) {
        setSentRevision(undefined);
        const description = error instanceof Error ? error.message : undefined;
        toast.push({ status: 'error', title: 'Não foi possível publicar', description, closable: true });
      }
    };

    return {
      ...stock,
      disabled: stock.disabled || isSyncing || sentRevision === draft._rev,
      onHandle: () => void publish(),
    };
  };
  usePublish.action = 'publish';
  return usePublish;
}
