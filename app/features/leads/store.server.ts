import { setTimeout as delay } from 'node:timers/promises';
import type { SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';
import { NOT_READY } from '../../supabase.server';

/** The same words from the same address within this time are one lead, sent twice. */
const RESEND_SECONDS = 24 * 60 * 60;
/** The embedded database may have to open first, which can take ten seconds. */
const DEADLINE_MS = 20_000;
const NOT_READY_PAUSE_MS = 500;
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

async function ask<T>(shape: z.ZodType<T>, send: (signal: AbortSignal) => PromiseLike<Reply>): Promise<T> {
  const signal = AbortSignal.timeout(DEADLINE_MS);
  let reply = await send(signal);
  while (reply.error?.code === NOT_READY && !signal.aborted)
    reply = await delay(NOT_READY_PAUSE_MS).then(() => send(signal));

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
  const call = <T>(shape: z.ZodType<T>, name: string, parameters: object) =>
    ask(shape, (signal) => database.rpc(name, parameters).abortSignal(signal));

  const pageAfter = (id: string | undefined) =>
    ask(z.array(lead), (signal) => {
      const rows = database.from('leads').select('*');
      return (id ? rows.gt('id', id) : rows).order('id').limit(PAGE_SIZE).retry(false).abortSignal(signal);
    });

  return {
    add: (added: NewLead) => call(z.uuid(), 'store_lead', { lead: added, resend_seconds: RESEND_SECONDS }),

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
