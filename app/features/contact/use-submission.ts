import { type FormEvent, useEffect, useRef, useState } from 'react';
import { flushSync } from 'react-dom';
import { prepareToasts, showToast } from '~/shell/toasts/toasts';
import { useStoresLeads } from '../leads/mode';
import { failureOf, type Posted } from '../leads/outcome';
import type { FieldErrors, FormVariant } from './fields';
import { controlsOf, useDraft } from './use-draft';

const SENDING_MS = 1000;
const SENT_MS = 2000;

export type Status = 'idle' | 'sending' | 'sent';

export const loadSending = () => import('./sending');
const valuesOf = (form: HTMLFormElement | null) =>
  Object.fromEntries(controlsOf(form).map(({ name, value }) => [name, value]));
const wait = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** A contact form's states. Unless the site stores leads, sending is simulated and nothing leaves the page. */
export function useSubmission(variant: FormVariant, posted?: Posted) {
  const stores = useStoresLeads();
  const form = useRef<HTMLFormElement>(null);
  const busy = useRef(false);
  const [status, setStatus] = useState<Status>('idle');
  const [errors, setErrors] = useState<FieldErrors>(posted?.errors ?? {});
  const [failure, setFailure] = useState(failureOf(posted?.result));
  const [refusals, setRefusals] = useState(0);
  const { prefill, remember, forget } = useDraft(form, variant);

  // After the render, so that the field is announced together with its message.
  useEffect(() => {
    if (refusals) form.current?.querySelector<HTMLElement>('[aria-invalid=true]')?.focus();
  }, [refusals]);

  /** Shows the errors, and says whether there are any. */
  function refuse(found: FieldErrors = {}) {
    const isRefused = Object.keys(found).length > 0;
    setErrors(found);
    if (isRefused) setRefusals((count) => count + 1);
    return isRefused;
  }

  function rest() {
    flushSync(() => setStatus('idle'));
    // Disabling the button dropped its focus onto the page, which would leave a screen reader nowhere.
    if (document.activeElement?.contains(form.current))
      form.current?.querySelector('button')?.focus({ preventScroll: true });
  }

  async function send() {
    const sent = valuesOf(form.current);
    const fields = new FormData(form.current ?? undefined);
    const sending = await loadSending().catch(() => undefined);
    if (!sending) return setFailure('offline');
    setFailure(undefined);
    if (refuse(sending.findErrors(variant, sent))) return;

    setStatus('sending');
    const [outcome] = await Promise.all([stores ? sending.sendLead(fields) : undefined, wait(SENDING_MS)]);
    if (outcome && outcome.result !== 'stored') {
      setFailure(failureOf(outcome.result));
      refuse(outcome.errors);
      return rest();
    }
    forget();
    showToast({ title: 'Mensagem enviada!', description: 'Entraremos em contato em breve.' });
    if (variant === 'full') {
      setStatus('sent');
      await wait(SENT_MS);
    }
    // Anything typed while it was sending stays.
    for (const control of controlsOf(form.current))
      if (control.value === sent[control.name]) control.value = '';
    rest();
  }

  function onSubmit(event: FormEvent) {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    void send().finally(() => (busy.current = false));
  }

  /** A message goes away as soon as its field is right, and none appears while the visitor is still typing. */
  async function onChange({ target }: FormEvent) {
    const control = controlsOf(form.current).find((candidate) => candidate === target);
    if (control) remember(control.name, control.value);
    if (!Object.keys(errors).length) return;
    const found = (await loadSending()).findErrors(variant, valuesOf(form.current));
    setErrors((shown) => Object.fromEntries(Object.entries(found).filter(([name]) => name in shown)));
  }

  /** By the time the form is filled in, what sending needs has arrived. A failure shows when it is sent. */
  function onFocus() {
    loadSending().catch(() => {});
    prepareToasts();
  }

  return { status, failure, errors, prefill, formProps: { ref: form, onSubmit, onChange, onFocus } };
}
