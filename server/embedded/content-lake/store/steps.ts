/** A document as one transaction left it, without its content. */
export type Revision = {
  sequence: number;
  id: string;
  transactionId: string;
  timestamp: string;
  author: string;
  /** `null` if the transaction deleted the document. */
  bytes: number | null;
};

/** What one transaction did to a published document and its draft, which editors know as one document. */
export type Step = {
  transactionId: string;
  author: string;
  time: number;
  draft?: Revision;
  published?: Revision;
};

export const hasContent = (revision: Revision | undefined) => typeof revision?.bytes === 'number';

export const revisionsIn = ({ published, draft }: Step) =>
  [published, draft].filter((revision) => revision !== undefined);

/** From the revisions of a published document and of its draft. Oldest first. */
export function stepsOf(published: Revision[], drafts: Revision[]): Step[] {
  const isDraft = new Set(drafts);
  const steps = new Map<string, Step>();
  for (const revision of [...published, ...drafts].sort((a, b) => a.sequence - b.sequence)) {
    const { transactionId, author, timestamp } = revision;
    const step = steps.get(transactionId) ?? { transactionId, author, time: Date.parse(timestamp) };
    step[isDraft.has(revision) ? 'draft' : 'published'] = revision;
    steps.set(transactionId, step);
  }
  return [...steps.values()];
}

/** The revisions that exist after these steps, the draft first. The Studio shows the first. */
export const stateAfter = (steps: Step[]) =>
  [steps.findLast(({ draft }) => draft)?.draft, steps.findLast(({ published }) => published)?.published]
    .filter((revision) => revision !== undefined)
    .filter(hasContent);
