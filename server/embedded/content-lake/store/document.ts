import { z } from 'zod';

export const storedDocument = z.looseObject({
  _id: z.string(),
  _type: z.string(),
  _rev: z.string(),
  _createdAt: z.string(),
  _updatedAt: z.string(),
});

/** Shared between perspectives and replies, so never changed in place. */
export type LakeDocument = z.infer<typeof storedDocument>;

export const parseDocument = (json: string): LakeDocument => storedDocument.parse(JSON.parse(json));

export type Change = {
  id: string;
  before: LakeDocument | undefined;
  after: LakeDocument | undefined;
  /** The mutations that made it. The log does not keep them. */
  mutations?: object[];
};
export type Commit = { transactionId: string; author: string; timestamp: string; changes: Change[] };

const DRAFT_PREFIX = 'drafts.';

export const isVersionId = (id: string) => id.startsWith('versions.');
export const isPublishedId = (id: string) => !id.startsWith(DRAFT_PREFIX) && !isVersionId(id);
export const draftIdOf = (publishedId: string) => DRAFT_PREFIX + publishedId;
export const publishedIdOf = (id: string) =>
  id.startsWith(DRAFT_PREFIX) ? id.slice(DRAFT_PREFIX.length) : id;

/** These open the preview of drafts, and are no content. */
export const isPreviewSecret = ({ _type }: { _type: string }) => _type.startsWith('sanity.previewUrl');

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

type Reference = { target: string; isStrong: boolean };

export function referencesIn(value: unknown, found: Reference[] = []): Reference[] {
  if (typeof value !== 'object' || value === null) return found;
  if (isRecord(value) && typeof value._ref === 'string') {
    // A reference into another dataset cannot be checked here.
    found.push({ target: value._ref, isStrong: value._weak !== true && value._dataset === undefined });
  }
  for (const child of Object.values(value)) referencesIn(child, found);
  return found;
}
