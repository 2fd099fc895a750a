import * as z from 'zod/mini';
import { LEAD_PATHS } from '../../../schemas/vocabularies/paths';
import { type Outcome, type Result, RESULTS } from './outcome';

/** Above the time that the server gives the database. */
const SEND_DEADLINE_MS = 30_000;

const isResult = (value: unknown) => typeof value === 'string' && Object.hasOwn(RESULTS, value);

const answer = z.object({
  result: z.custom<Result>(isResult),
  errors: z.optional(z.record(z.string(), z.string())),
});

/** Only our own answer can mean success: a proxy's or a captive portal's page is a failure, whatever its status. */
export async function sendLead(fields: FormData): Promise<Outcome | { result: 'offline'; errors?: never }> {
  const body = new URLSearchParams([...fields].map(([name, value]) => [name, String(value)]));
  const response = await fetch(LEAD_PATHS.json, {
    method: 'POST',
    body,
    signal: AbortSignal.timeout(SEND_DEADLINE_MS),
  }).catch(() => undefined);
  if (!response) return { result: 'offline' };
  return answer.safeParse(await response.json().catch(() => undefined)).data ?? { result: 'failed' };
}
