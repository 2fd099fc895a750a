import { z } from 'zod';
import { withAssetUrl } from '../assets/asset-document';
import { parseInput } from '../errors';
import type { LakeContext } from '../http/context';
import { flag, idsOf, searchOf, type Endpoint } from '../http/request';
import { documentsAt } from './past-documents';

const instant = z.iso.datetime({ offset: true }).transform(Date.parse);

const listOptions = z.object({
  reverse: flag,
  limit: z.coerce.number().int().positive().default(100),
  fromTransaction: z.string().optional(),
  toTransaction: z.string().optional(),
  fromTime: instant.default(-Infinity),
  toTime: instant.default(Infinity),
  authors: z
    .string()
    .transform((list) => list.split(','))
    .optional(),
});

const revisionOptions = z.object({
  revision: z.string().optional(),
  lastRevision: flag,
  time: instant.default(Infinity),
});

export function listTransactions({ reader, originOf }: LakeContext): Endpoint {
  return async (request, response) => {
    const options = parseInput(listOptions, searchOf(request));
    const job = { ...options, ids: idsOf(request), origin: originOf(request) };
    await reader.answer({ type: 'transactions', request: job }, response.type('application/x-ndjson'));
  };
}

export function readRevision({ store, originOf }: LakeContext): Endpoint {
  return (request, response) => {
    const documents = documentsAt(store.log, idsOf(request), parseInput(revisionOptions, searchOf(request)));
    response.json({ documents: documents.map((document) => withAssetUrl(document, originOf(request))) });
  };
}
