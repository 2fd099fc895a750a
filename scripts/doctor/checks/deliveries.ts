import type { SupabaseClient } from '@supabase/supabase-js';
import { count } from '../../phrases';
import { blocks, fine, note, type Verdict } from '../finding';
import { REQUEST_DEADLINE_MS, type Supabase } from '../supabase';

/** An attempt is counted as it begins, so by the third, two have failed. */
const STUCK_AT_ATTEMPTS = 3;

async function countOwed(secret: SupabaseClient, leastAttempts: number) {
  const reply = await secret
    .from('leads')
    .select('id', { count: 'exact' })
    .is('delivered_at', null)
    .gte('attempts', leastAttempts)
    .limit(1)
    .retry(false)
    .abortSignal(AbortSignal.timeout(REQUEST_DEADLINE_MS));
  return reply.count;
}

/** Judged by the table alone: a trial post would reach the company's CRM. */
export async function checkDeliveries({ secret, settings: { leads } }: Supabase): Promise<Verdict[]> {
  if (leads.mode === 'off' || !leads.webhookUrl || !secret) return [];
  const [owed, stuck] = await Promise.all([countOwed(secret, 0), countOwed(secret, STUCK_AT_ATTEMPTS)]);

  if (owed === null || stuck === null) {
    return [
      blocks(
        'The table of leads cannot be read, so deliveries were not checked.',
        'Check SUPABASE_SECRET_KEY, and that the migrations are applied.',
      ),
    ];
  }
  if (stuck > 0) {
    return [
      blocks(
        `${count(stuck, 'lead')} stuck: the webhook has failed again and again.`,
        "The site's log has the cause. Check LEADS_WEBHOOK_URL, LEADS_WEBHOOK_SECRET and the receiver; each lead is tried again within an hour.",
      ),
    ];
  }
  if (owed === 0) return [fine('No lead is waiting to be posted.')];
  return [
    note(
      `${count(owed, 'lead')} waiting to be posted.`,
      'A running site posts them. Run this again in a minute.',
    ),
  ];
}
