import { useEffect, useState } from 'react';
import { useDocumentStore } from 'sanity';
import { API_VERSION } from '../lib/api-version';

export type Live<Row> = { rows?: Row[]; failed?: boolean };

type LiveQuery = { filter: string; projection: string; id?: string };

/** The documents, drafts included, that match a filter, kept up to date. `$id` may appear in it. */
export function useLiveQuery<Row>({ filter, projection, id = '' }: LiveQuery): Live<Row> {
  const store = useDocumentStore();
  const [state, setState] = useState<Live<Row>>({});

  useEffect(() => {
    const subscription = store
      .listenQuery(
        { fetch: `*[${filter}]${projection}`, listen: `*[${filter}]` },
        { id },
        { apiVersion: API_VERSION, perspective: 'raw' },
      )
      .subscribe({ next: (rows: Row[]) => setState({ rows }), error: () => setState({ failed: true }) });
    return () => subscription.unsubscribe();
  }, [store, filter, projection, id]);

  return state;
}
