import { setTimeout as delay } from 'node:timers/promises';
import type { SupabaseClient } from '@supabase/supabase-js';
import { z } from 'zod';
import { faultOf } from '../../../lib/database-faults';
import { NOT_READY } from '../../../lib/supabase-client.server';

/** The same words from the same address within this time are one lead, sent twice. */
const RESEND_SECONDS = 24 * 60 * 60;
/** The embedded database may have to open first, which can take ten seconds. */
const DEADLINE_MS = 20_000;
const PAUSE_MS = 500;
/** A broken connection, and the passing errors of Supabase's gateway. The client repeats no call to a function. */
const PASSING_FAULTS = new Set([0, 502, 520]);
/** For a call that does no harm if the first one arrived after all. */
const REPEATS = 2;
/** Small enough that reading a page and writing it out holds up no visitor. */
const PAGE_SIZE = 200;

const row = z.object({
  id: z.uuid(),
  created_at: z.iso.datetime({ offset: true }),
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

const asLead = <Row extends { created_at: string }>(stored: Row): Row => ({
  ...stored,
  created_at: new Date(stored.created_at).toISOString(),
});

const claim = z.union([
  z.object({ lead: row.extend({ attempts: z.number() }).transform(asLead) }),
  z.object({ waitSeconds: z.number().nullable() }),
]);

export type Lead = z.infer<typeof row>;
export type NewLead = Omit<Lead, 'id' | 'created_at'>;

/** Holds a status and a code alone, because the database's own words can quote the row. */
export class LeadStoreError extends Error {
  constructor(
    message: string,
    readonly code?: string,
  ) {
    super(message);
  }
}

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
    const code = /^(?:PGRST\d{3}|[0-9A-Z]{5})$/.exec(reply.error.code ?? '')?.[0];
    const answer = `Supabase answered with status ${reply.status}${code ? `, code ${code}` : ''}`;
    const fault = faultOf(code);
    throw new LeadStoreError(fault ? `${answer}: ${fault.cause}` : answer, code);
  }
  const parsed = shape.safeParse(reply.data);
  if (!parsed.success) throw new LeadStoreError('Supabase gave an answer of an unexpected shape');
  return parsed.data;
}

/** The table of leads, through a client with the secret key. Every failure is a LeadStoreError. */
export function leadStore(database: SupabaseClient) {
  const call = <T>(shape: z.ZodType<T>, name: string, parameters: object, repeats = 0) =>
    ask(shape, (signal) => database.rpc(name, parameters).abortSignal(signal), repeats);

  /** `last` has its time as the database gave it, to the microsecond. */
  const pageAfter = (last?: Lead) =>
    ask(
      z.array(row),
      (signal) => {
        const rows = database.from('leads').select('*');
        if (last)
          rows.lte('created_at', last.created_at).or(`created_at.lt."${last.created_at}",id.lt.${last.id}`);
        return rows
          .order('created_at', { ascending: false })
          .order('id', { ascending: false })
          .limit(PAGE_SIZE)
          .retry(false)
          .abortSignal(signal);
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
    async *pages(): AsyncGenerator<Lead[]> {
      for (let page = await pageAfter(); page.length; page = await pageAfter(page.at(-1)))
        yield page.map(asLead);
    },
  };
}

export type LeadStore = ReturnType<typeof leadStore>;
