/** Decides what happens to each document. Pure: it neither reads nor writes the dataset. */
import { getDraftId, getPublishedId } from '@sanity/client/csm';
import type { Built } from './build';
import type { Dataset, Existing, Occupant } from './dataset';
import { contentHash, mapReferences } from './values';

export type Step = Built & {
  action: 'create' | 'update' | 'overwrite' | 'unchanged' | 'keep';
  /** Why the document is kept, or what an overwrite undoes. */
  reason?: string;
  published?: Existing;
  draft?: Existing;
  /** The document that sits at this one's address. */
  occupant?: Occupant;
};

/** `retired` are the ids that an earlier run seeded and that the content no longer has. */
export type Plan = { steps: Step[]; retired: string[] };

export const isWritten = ({ action }: Step) => action !== 'keep' && action !== 'unchanged';

export function plan(built: Built[], dataset: Dataset, replace: boolean): Plan {
  const ids = new Set(built.map(({ document }) => document._id));
  // Replacing sends every seeded document back to its own address.
  const occupants = dataset.occupants.filter(({ _id }) => !(replace && ids.has(getPublishedId(_id))));
  const decided = built.map((one) => decide(one, { ...dataset, occupants }, replace));
  const byId = new Map(decided.map((step) => [step.document._id, step]));

  const steps = decided.map((step): Step => {
    const document = mapReferences(step.document, (reference) => {
      const target = byId.get(reference._ref);
      if (!target || target.published || isWritten(target)) return reference;
      const heir = heirOf(target);
      return heir ? { ...reference, _ref: heir } : { ...reference, _weak: true };
    });
    const isCurrent = dataset.ledger.entries.get(document._id)?.source === contentHash(document);
    const action = step.action === 'update' && isCurrent ? 'unchanged' : step.action;
    return { ...step, document, action };
  });
  return { steps, retired: [...dataset.ledger.entries.keys()].filter((id) => !ids.has(id)) };
}

function decide(built: Built, dataset: Dataset, replace: boolean): Step {
  const { _id, _type } = built.document;
  const published = dataset.documents.get(_id);
  const draft = dataset.documents.get(getDraftId(_id));
  const entry = dataset.ledger.entries.get(_id);
  const found = { ...built, published, draft };

  const existing = published ?? draft;
  if (!entry && existing && existing._type !== _type) {
    return { ...found, action: 'keep', reason: `its id belongs to a document of type ${existing._type}` };
  }
  const reason = editorsWork(entry?.stored, published, draft);
  if (reason && !replace) return { ...found, action: 'keep', reason };

  const occupant = occupantOf(built, dataset);
  if (occupant) {
    const reason = `an editor's ${occupant._type} (${occupant._id}) has this address`;
    return { ...found, action: 'keep', reason, occupant };
  }
  if (reason) return { ...found, action: 'overwrite', reason };
  return { ...found, action: published ? 'update' : 'create' };
}

function editorsWork(seededHash?: string, published?: Existing, draft?: Existing): string | undefined {
  if (!published && !draft) return seededHash && 'deleted by an editor';
  if (!seededHash) return `not written by the seed${draft ? ', and has a draft' : ''}`;
  if (!published) return 'unpublished by an editor, and has a draft';
  if (contentHash(published) !== seededHash) return `changed by an editor${draft ? ', and has a draft' : ''}`;
  return draft && 'has a draft';
}

function occupantOf({ document, place }: Built, { occupants, ledger }: Dataset): Occupant | undefined {
  const others = occupants.filter(
    (occupant) => occupant.place === place && getPublishedId(occupant._id) !== document._id,
  );
  // A document beats a redirect at its path, so one left behind by a change of address is no obstacle.
  const beatsRedirects = ledger.entries.has(document._id) && document._type !== 'redirect';
  const rivals = others.filter(({ _type }) => !(beatsRedirects && _type === 'redirect'));
  return rivals.find(({ _id }) => _id === getPublishedId(_id)) ?? rivals[0];
}

/** The editor's published document, when it can take the references meant for the seed's. */
function heirOf({ occupant, document }: Step): string | undefined {
  const fits = occupant?._type === document._type && occupant._id === getPublishedId(occupant._id);
  return fits ? occupant._id : undefined;
}
