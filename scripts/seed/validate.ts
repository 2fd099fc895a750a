/** Checks documents against the schema's rules, with the Studio's own validator. */
import type { SanityClient } from '@sanity/client';
import { evaluate, parse } from 'groq-js';
import { createWorkspaceFromConfig, type Path, validateDocument, type Workspace } from 'sanity';
import { schemaTypes } from '../../schemas';
import { isRecord } from '../../server/embedded/content-lake/store/document';
import type { Built } from './build';
import type { Problem } from './problems';
import type { Fields, StoredDocument } from './values';

const UNSAVED = { _rev: '', _createdAt: '', _updatedAt: '' };

export async function validate(client: SanityClient, documents: Built[]): Promise<Problem[]> {
  const offline = answeringFrom(
    documents.map(({ document }) => document),
    client,
  );
  return withWorkspace(offline, async (workspace) => {
    const problems: Problem[] = [];
    for (const { file, document } of documents) {
      const markers = await validateDocument({
        document: { ...UNSAVED, ...document },
        workspace,
        getClient: () => offline,
        // Building has checked every reference, and its target's type as well.
        getDocumentExists: () => Promise.resolve(true),
      });
      for (const { level, path, message } of markers) {
        if (level === 'error') problems.push({ file, field: fieldAt(document, path), message });
      }
    }
    return problems;
  });
}

/** Rules that run a query, such as a slug's uniqueness, see the seed alone. Clashes with editors are for the plan. */
function answeringFrom(dataset: StoredDocument[], client: SanityClient): SanityClient {
  const offline: SanityClient = Object.assign(client.clone(), {
    withConfig: () => offline,
    fetch: async (query: string, params: Fields = {}): Promise<unknown> =>
      (await evaluate(parse(query, { params }), { dataset, params })).get(),
  });
  return offline;
}

/** Under Node too, a workspace listens on `window`, and the validator yields through its timers before every check. */
export async function withWorkspace<T>(
  client: SanityClient,
  run: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const timers = { setTimeout: setImmediate, clearTimeout: clearImmediate };
  Reflect.set(globalThis, 'window', Object.assign(new EventTarget(), timers));
  try {
    const workspace = await createWorkspaceFromConfig({
      projectId: 'seed',
      dataset: 'seed',
      schema: { types: schemaTypes },
      currentUser: { id: 'seed', name: 'Seed', email: '', role: '', roles: [] },
      getClient: () => client,
    });
    return await run(workspace);
  } finally {
    Reflect.deleteProperty(globalThis, 'window');
  }
}

/** The validator names a list's member by its key, which the author never sees. */
function fieldAt(document: StoredDocument, path: Path): string {
  let value: unknown = document;
  let field = '';
  for (const segment of path) {
    if (typeof segment === 'string') {
      value = isRecord(value) ? value[segment] : undefined;
      field += field ? `.${segment}` : segment;
      continue;
    }
    const members: unknown[] = Array.isArray(value) ? value : [];
    const index = members.findIndex((member, position) =>
      isRecord(segment) && isRecord(member) ? member._key === segment._key : position === segment,
    );
    value = members[index];
    field += `[${index}]`;
  }
  return field;
}
