/** A report that an editor changed is kept, but a PDF that the seed drew for it is still the seed's to keep current. */
import type { Mutation, SanityClient } from '@sanity/client';
import { z } from 'zod';
import { OperatorError } from '../../../lib/operator-error';
import type { Asset } from '../assets';
import type { Existing } from '../dataset';
import type { Ledger } from '../ledger';
import type { Step } from '../plan';
import { contentHash, mapReferences } from '../values';

const DOWNLOAD_DEADLINE_MS = 30_000;

const withFile = z.object({ file: z.object({ asset: z.object({ _ref: z.string() }) }) });
const storedFile = z.object({ originalFilename: z.string(), url: z.string() });

/** `holder` is the report or its draft, `fileId` the PDF that it has, and `pdf` the one that the seed would draw now. */
type SeededPdf = { step: Step; holder: Existing; fileId: string; pdf: Asset };

/** An editor may have uploaded another file under the same name, or this one with changes appended. */
async function wasDrawnBySeed(client: SanityClient, fileId: string, { filename }: Asset): Promise<boolean> {
  const stored = storedFile.safeParse(await client.getDocument(fileId)).data;
  if (stored?.originalFilename !== filename) return false;
  const response = await fetch(stored.url, { signal: AbortSignal.timeout(DOWNLOAD_DEADLINE_MS) }).catch(
    () => undefined,
  );
  if (!response?.ok) throw new OperatorError(`${stored.url} could not be read. Nothing was written.`);
  const text = Buffer.from(await response.arrayBuffer()).toString('latin1');
  return text.includes('(PDFKit)') && /\(D:\d{8}120000Z\)/.test(text) && text.split('%%EOF').length === 2;
}

export async function findSeededPdfs(client: SanityClient, steps: Step[]): Promise<SeededPdf[]> {
  const found: SeededPdf[] = [];
  for (const step of steps.filter(({ action }) => action === 'keep')) {
    const pdf = step.assets.find(({ kind }) => kind === 'file');
    for (const holder of [step.published, step.draft]) {
      const fileId = withFile.safeParse(holder).data?.file.asset._ref;
      if (pdf && holder && fileId && (await wasDrawnBySeed(client, fileId, pdf)))
        found.push({ step, holder, fileId, pdf });
    }
  }
  return found;
}

/** The patches that change the file alone, and a ledger that does not take them for an editor's work. */
export function replacePdfs(outdated: SeededPdf[], ledger: Ledger, assetIds: Map<string, string>) {
  const entries = new Map(ledger.entries);
  const patches = outdated.map(({ holder, fileId, pdf }): Mutation => {
    const _ref = assetIds.get(pdf.standIn) ?? fileId;
    const entry = entries.get(holder._id);
    if (entry?.stored === contentHash(holder)) {
      const patched = mapReferences(holder, (other) => (other._ref === fileId ? { ...other, _ref } : other));
      entries.set(holder._id, { ...entry, stored: contentHash(patched) });
    }
    return { patch: { id: holder._id, ifRevisionID: holder._rev, set: { 'file.asset._ref': _ref } } };
  });
  return { patches, ledger: { ...ledger, entries } };
}
