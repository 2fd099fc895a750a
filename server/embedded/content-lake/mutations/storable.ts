import { randomBytes } from 'node:crypto';
import { MAX_DOCUMENT_BYTES, MAX_DOCUMENT_DEPTH, MEBIBYTE } from '../limits';
import { isRecord, parseDocument, type LakeDocument } from '../store/document';
import { Refusal } from './refusal';

// groq-js calls `hasOwnProperty` on the objects it reads: one field of that name would break every query.
const RESERVED_NAMES = new Set(['hasOwnProperty', '__proto__']);

/** Holds a preview secret that never expires and works for anyone who has the link. */
const SHARED_PREVIEW_TYPE = 'sanity.previewUrlShareAccess';

const TOO_LARGE = `tem mais de ${MAX_DOCUMENT_BYTES / MEBIBYTE} MB`;

function findProblem(value: unknown, depth: number): string | undefined {
  // JSON would turn it into null.
  if (typeof value === 'number' && !Number.isFinite(value)) return 'tem um número grande demais';
  // Setting a far index makes a sparse array, which would take gigabytes to measure as JSON.
  if (Array.isArray(value) && value.length > MAX_DOCUMENT_BYTES) return TOO_LARGE;
  if (typeof value !== 'object' || value === null) return undefined;
  if (depth > MAX_DOCUMENT_DEPTH) return `tem mais de ${MAX_DOCUMENT_DEPTH} níveis de aninhamento`;
  for (const [name, child] of Object.entries(value)) {
    const problem = RESERVED_NAMES.has(name)
      ? `usa o nome de campo reservado "${name}"`
      : findProblem(child, depth + 1);
    if (problem) return problem;
  }
  return undefined;
}

/** A copy that is exactly what a restart would read back, or a refusal if it is past a limit. */
export function storableCopy(document: LakeDocument): LakeDocument {
  const refuse = (problem: string) =>
    new Refusal(400, 'validationError', document._id, `O documento "${document._id}" ${problem}.`);
  if (document._type === SHARED_PREVIEW_TYPE) throw refuse('abriria a pré-visualização a quem não fez login');
  const problem = findProblem(document, 1);
  if (problem) throw refuse(problem);
  const json = JSON.stringify(document);
  if (Buffer.byteLength(json) > MAX_DOCUMENT_BYTES) throw refuse(TOO_LARGE);
  return parseDocument(json);
}

export function addArrayKeys(value: unknown): void {
  if (typeof value !== 'object' || value === null) return;
  for (const child of Object.values(value)) {
    if (Array.isArray(value) && isRecord(child)) child._key ??= randomBytes(6).toString('hex');
    addArrayKeys(child);
  }
}
