import type { Request } from 'express';
import { z } from 'zod';
import { withAssetUrl } from '../assets/asset-document';
import { invalid, parseInput } from '../errors';
import type { LakeContext } from '../http/context';
import { idsOf, readJson, searchOf, type Endpoint } from '../http/request';
import { MAX_QUERY_BYTES } from '../limits';
import { answerQuery } from './answer';

const PUBLISHED_BY_DEFAULT_SINCE = 'v2025-02-19';
const SEARCHES_TEXT = /\smatch\s/;

const queryInput = z.object({
  query: z.string().min(1),
  params: z.record(z.string(), z.unknown()).default({}),
});

const queryOptions = z.object({
  perspective: z
    .enum(['raw', 'published', 'drafts', 'previewDrafts'])
    .transform((name) => (name === 'previewDrafts' ? 'drafts' : name))
    .optional(),
  returnQuery: z.stringbool().default(true),
});

function defaultPerspective({ baseUrl }: Request) {
  // As text, v1 sorts before every date and vX after, which is also their order in time.
  return baseUrl.slice(1) >= PUBLISHED_BY_DEFAULT_SINCE ? 'published' : 'raw';
}

export function paramsIn(search: Record<string, string>) {
  const params = Object.entries(search).filter(([name]) => name.startsWith('$'));
  return Object.fromEntries(
    params.map(([name, json]): [string, unknown] => {
      try {
        return [name.slice(1), JSON.parse(json)];
      } catch {
        throw invalid(`${name} must be JSON: a string needs its quotes.`);
      }
    }),
  );
}

export function query({ store, reader, access, dataset, originOf }: LakeContext): Endpoint {
  return async (request, response) => {
    const { identity, sessionEnded } = access.reader(request);
    const search = searchOf(request);
    const { perspective = defaultPerspective(request), returnQuery } = parseInput(queryOptions, search);
    const input = parseInput(
      queryInput,
      request.method === 'POST'
        ? await readJson(request, response, MAX_QUERY_BYTES)
        : { query: search.query, params: paramsIn(search) },
    );

    const asker = { identity, dataset, origin: originOf(request) };
    const asked = { ...input, perspective, returnQuery, asker };
    // An editor's query or a search may read the whole dataset. The site's own are small, and must not queue behind one.
    if (sessionEnded || SEARCHES_TEXT.test(input.query))
      await reader.answer({ type: 'query', request: asked }, response.type('json'));
    else response.json(answerQuery(store.perspectives, asked));
  };
}

export function getDocuments({ store, originOf }: LakeContext): Endpoint {
  return (request, response) => {
    const { raw } = store.perspectives;
    const ids = idsOf(request);
    response.json({
      documents: ids
        .flatMap((id) => raw.get(id) ?? [])
        .map((found) => withAssetUrl(found, originOf(request))),
      omitted: ids.filter((id) => !raw.get(id)).map((id) => ({ id, reason: 'existence' })),
    });
  };
}
