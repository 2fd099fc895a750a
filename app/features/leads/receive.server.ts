import type { ActionFunctionArgs } from '@remix-run/node';
import { readForm } from '~/features/contact/validation';
import { getSettings } from '~/settings.server';
import { secretSupabase } from '~/supabase.server';
import { NO_STORE } from '../../../lib/cache-policies';
import { canonicalPath } from '../../../lib/canonical-path';
import { log } from '../../../lib/log.server';
import { deliverSoon } from './delivery.server';
import { HIDDEN_FIELDS, type LeadForm, type Posted, type Result, RESULTS } from './outcome';
import { createRateLimit, forwardedIp, WINDOW_SECONDS } from './rate-limit.server';
import { isCrossSite, readFields } from './request.server';
import { leadStore, type NewLead } from './store.server';

const FORMS: LeadForm[] = ['full', 'brief', 'newsletter'];
const BLANK = { name: '', email: '', phone: '', company: '', sector: '', subject: '', message: '' };
const PLAIN_PATH = /^\/[\w/%.~-]{0,300}$/;

const isAllowed = createRateLimit();

export function requireStoreMode(): void {
  if (getSettings().leads.mode !== 'store')
    throw new Response(null, { status: 404, statusText: 'Not Found', headers: NO_STORE });
}

function clientIpOf({ request, context }: ActionFunctionArgs): string | undefined {
  if (typeof context.clientIp === 'string') return context.clientIp;
  return forwardedIp(request.headers, getSettings().trustedProxies);
}

function leadOf(form: LeadForm, fields: Record<string, string>, claimed = ''): NewLead {
  const page = PLAIN_PATH.test(claimed) && claimed === canonicalPath(claimed) ? claimed : '';
  return { ...BLANK, ...fields, kind: form === 'newsletter' ? 'newsletter' : 'contact', page };
}

async function keep(form: LeadForm, values: Record<string, string>, clientIp?: string): Promise<Posted> {
  // Not a feigned success: if a browser extension filled the trap in, its user must learn to write by e-mail.
  if (values[HIDDEN_FIELDS.trap]) return { result: 'refused' };
  const { fields, errors } = readForm(form, values);
  if (errors) return { result: 'invalid', errors };
  if (!(await isAllowed(clientIp))) return { result: 'limited' };
  try {
    await leadStore(secretSupabase()).add(leadOf(form, fields, values[HIDDEN_FIELDS.page]));
  } catch (err) {
    log.error({ err, form }, 'A lead could not be stored');
    return { result: 'failed' };
  }
  deliverSoon();
  return { result: 'stored' };
}

/** Checks and stores a posted form. What was typed comes back unless it was stored. */
export async function receiveLead(args: ActionFunctionArgs): Promise<Posted> {
  const { request } = args;
  requireStoreMode();

  if (isCrossSite(request.headers, getSettings().siteUrl)) return { result: 'forbidden' };

  const fields = await readFields(request);
  if (!fields) return { result: 'tooLarge' };
  const form = FORMS.find((name) => name === fields[HIDDEN_FIELDS.form]);
  if (!form) return { result: 'refused' };

  const values = { ...BLANK, ...fields };
  const outcome = await keep(form, values, clientIpOf(args));
  return outcome.result === 'stored' ? { ...outcome, form } : { ...outcome, form, values };
}

export const responseInit = (result: Result): ResponseInit => ({
  status: RESULTS[result],
  headers: {
    ...NO_STORE,
    ...(result === 'limited' && { 'Retry-After': String(WINDOW_SECONDS) }),
    // These leave the body unread, so the connection cannot carry another request.
    ...((result === 'tooLarge' || result === 'forbidden') && { Connection: 'close' }),
  },
});
