import { setTimeout as delay } from 'node:timers/promises';
import type { SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';
import { NOT_READY } from '../../supabase.server';

/** The same words from the same address within this time are one lead, sent twice. */
const RESEND_SECONDS = 24 * 60 * 60;
/** The embedded database may have to open first, which can take ten seconds. */
const DEADLINE_MS = 20_000;
const PAUSE_MS = 500;
/** A broken connection, and the passing errors of Supabase's gateway. The client repeats no call to a function. */
const PASSING_FAULTS = new Set([0, 502, 520]);
/** For a call that does no harm if the first one arrived after all. */
const REPEATS = 2;
const PAGE_SIZE = 1000;

const lead = z.object({
  id: z.uuid(),
  created_at: z.iso.datetime({ offset: true }).transform((instant) => new Date(instant).toISOString()),
  kind: z.enum(['contact', 'newsletter']),
  page: z.string(),
  name: z.string(),
  email: z.string(),
  phone: z.string(),
  company: z.string(),
  sector: z.string(),
  subject: z.string(),
  message: z.string(),
});

const claim = z.union([
  z.object({ lead: lead.extend({ attempts: z.number() }) }),
  z.object({ waitSeconds: z.number().nullable() }),
]);

export type Lead = z.infer<typeof lead>;
export type NewLead = Omit<Lead, 'id' | 'created_at'>;

/** Holds a status and a code alone, because the database's own words can quote the row. */
export class LeadStoreError extends Error {}

type Reply = { data: unknown; error: { code?: string } | null; status: number };

async function ask<T>(
  shape: z.ZodType<T>,
  send: (signal: AbortSignal) => PromiseLike<Reply>,
  repeats: number,
): Promise<T> {
  const signal = AbortSignal.timeout(DEADLINE_MS);
  let reply = await send(signal);
  let repeated = 0;
  const isWorthRepeating = ({ error, status }: Reply) =>
    error?.code === NOT_READY || (PASSING_FAULTS.has(status) && repeated++ < repeats);
  while (!signal.aborted && isWorthRepeating(reply)) reply = await delay(PAUSE_MS).then(() => send(signal));

  if (reply.status === 0)
    throw new LeadStoreError('Supabase could not be reached, or did not answer in time');
  if (reply.error) {
    const code = /^(?:PGRST\d{3}|[0-9A-Z]{5})$/.test(reply.error.code ?? '')
      ? `, code ${reply.error.code}`
      : '';
    throw new LeadStoreError(`Supabase answered with status ${reply.status}${code}`);
  }
  const parsed = shape.safeParse(reply.data);
  if (!parsed.success) throw new LeadStoreError('Supabase gave an answer of an unexpected shape');
  return parsed.data;
}

/** The table of leads, through a client with the secret key. Every failure is a LeadStoreError. */
export function leadStore(database: SupabaseClient) {
  const call = <T>(shape: z.ZodType<T>, name: string, parameters: object, repeats = 0) =>
    ask(shape, (signal) => database.rpc(name, parameters).abortSignal(signal), repeats);

  const pageAfter = (id: string | undefined) =>
    ask(
      z.array(lead),
      (signal) => {
        const rows = database.from('leads').select('*');
        return (id ? rows.gt('id', id) : rows).order('id').limit(PAGE_SIZE).retry(false).abortSignal(signal);
      },
      REPEATS,
    );

  return {
    add: (added: NewLead) =>
      call(z.uuid(), 'store_lead', { lead: added, resend_seconds: RESEND_SECONDS }, REPEATS),

    erase: (email: string) => call(z.number(), 'erase_leads', { address: email }),

    claimDelivery: (leaseSeconds: number) =>
      call(claim, 'claim_lead_delivery', { lease_seconds: leaseSeconds }),

    finishDelivery: (id: string, delivered: boolean, retrySeconds: number) =>
      call(z.boolean(), 'finish_lead_delivery', { lead_id: id, delivered, retry_seconds: retrySeconds }),

    /** Newest first. Only an empty page ends the reading, since a project may cap its replies below our size. */
    async all(): Promise<Lead[]> {
      const leads: Lead[] = [];
      for (let page = await pageAfter(undefined); page.length; page = await pageAfter(page.at(-1)?.id))
        leads.push(...page);
      return leads.sort((a, b) => Date.parse(b.created_at) - Date.parse(a.created_at));
    },
  };
}

export type LeadStore = ReturnType<typeof leadStore>;
