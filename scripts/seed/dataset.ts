/** What the dataset holds now, as far as the seed is concerned. */
import type { SanityClient } from '@sanity/client';
import { getDraftId } from '@sanity/client/csm';
import { z } from 'zod';
import type { Built } from './build';
import { type Ledger, readLedger } from './ledger';
import { locate, PATH_TYPES } from './place';

const answer = z.object({
  documents: z.array(z.looseObject({ _id: z.string(), _type: z.string(), _rev: z.string() })),
  occupants: z.array(z.object({ _id: z.string(), _type: z.string(), slug: z.string() })),
});

export type Existing = z.infer<typeof answer>['documents'][number];
export type Occupant = { _id: string; _type: string; place: string };
export type Dataset = {
  ledger: Ledger;
  /** The documents that have a seeded id, and their drafts. */
  documents: Map<string, Existing>;
  /** Every document, published or not, whose slug is one of the seed's. */
  occupants: Occupant[];
};

export async function readDataset(client: SanityClient, built: Built[]): Promise<Dataset> {
  const ledger = await readLedger(client);
  const { documents, occupants } = answer.parse(
    await client.fetch(
      `{
        "documents": *[_id in $ids],
        "occupants": *[_type in $types && slug.current in $slugs] | order(_id) {_id, _type, "slug": slug.current}
      }`,
      {
        ids: built.flatMap(({ document }) => [document._id, getDraftId(document._id)]),
        types: [...new Set([...PATH_TYPES, ...built.map(({ document }) => document._type)])],
        slugs: built.map(({ slug }) => slug),
      },
    ),
  );
  return {
    ledger,
    documents: new Map(documents.map((document) => [document._id, document])),
    occupants: occupants.map(({ _id, _type, slug }) => ({
      _id,
      _type,
      place: locate(_type, slug).place,
    })),
  };
}
