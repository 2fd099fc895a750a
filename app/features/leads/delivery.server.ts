import { getSettings } from '~/settings.server';
import { secretSupabase } from '~/supabase.server';
import { log } from '../../../lib/log.server';
import { deliverNext, LOOK_AGAIN_SECONDS } from './outbox.server';
import { leadStore } from './store.server';
import type { Webhook } from './webhook.server';

let timer: NodeJS.Timeout | undefined;
let isWorking = false;
let wasCalledMeanwhile = false;

async function work(webhook: Webhook) {
  isWorking = true;
  wasCalledMeanwhile = false;
  let seconds = LOOK_AGAIN_SECONDS;
  try {
    seconds = await deliverNext(leadStore(secretSupabase()), webhook);
  } catch (err) {
    log.warn({ err }, "The webhook's outbox could not be reached");
  }
  isWorking = false;
  schedule(webhook, wasCalledMeanwhile ? 0 : seconds);
}

/** Every post starts from a timer that holds nothing open, so even a long backlog lets the process exit. */
function schedule(webhook: Webhook, seconds: number) {
  clearTimeout(timer);
  timer = setTimeout(() => void work(webhook), seconds * 1000).unref();
}

/** Posts what is owed to the webhook, now and from now on. With no webhook it does not touch the database. */
export function deliverSoon(): void {
  const { mode, webhookUrl: url, webhookSecret: secret } = getSettings().leads;
  if (mode !== 'store' || !url || !secret) return;
  if (isWorking) wasCalledMeanwhile = true;
  else schedule({ url, secret }, 0);
}

export const stopDelivering = () => clearTimeout(timer);
