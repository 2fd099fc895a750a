import { log } from '../../../lib/log.server';
import type { LeadStore } from './store.server';
import { ANSWER_DEADLINE_SECONDS, postLead, type Webhook } from './webhook.server';

/** Long enough for a post to end before another instance may take the same lead. */
const LEASE_SECONDS = 3 * ANSWER_DEADLINE_SECONDS;
const FIRST_RETRY_SECONDS = 5;
const LONGEST_RETRY_SECONDS = 60 * 60;
/** Another instance may have stored a lead and died. */
export const LOOK_AGAIN_SECONDS = 60;

export const retrySeconds = (attempts: number) =>
  Math.min(FIRST_RETRY_SECONDS * 2 ** (attempts - 1), LONGEST_RETRY_SECONDS);

/** Posts the lead that has been due longest, if there is one. Gives the seconds until it is worth calling again. */
export async function deliverNext(store: LeadStore, webhook: Webhook): Promise<number> {
  const claim = await store.claimDelivery(LEASE_SECONDS);
  if (!('lead' in claim)) return Math.min(Math.max(claim.waitSeconds ?? Infinity, 1), LOOK_AGAIN_SECONDS);

  const { attempts, ...lead } = claim.lead;
  const cause = await postLead(webhook, lead);
  await store.finishDelivery(lead.id, !cause, retrySeconds(attempts));
  if (cause) log.warn({ lead: lead.id, attempts, cause }, 'The webhook did not take a lead');
  return 0;
}
