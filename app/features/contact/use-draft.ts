import { useSearchParams } from '@remix-run/react';
import { type RefObject, useEffect } from 'react';
import { PREFILL_PARAMS } from '~/cms/links';
import { subjects } from '../../../schemas/vocabularies/contact';
import { type FieldName, type FormVariant, MAX_MESSAGE_LENGTH } from './fields';

type Values = Partial<Record<string, string>>;

/** What was typed and not sent. It lives in this tab's memory only, so a look at another page costs nothing. */
const drafts: Record<FormVariant, Values> = { full: {}, brief: {} };

export function controlsOf(form: HTMLFormElement | null) {
  return [
    ...(form?.querySelectorAll<HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement>(
      'input:not([type=hidden]), select, textarea',
    ) ?? []),
  ];
}

function usePrefill() {
  const [query] = useSearchParams();
  const subject = query.get(PREFILL_PARAMS.subject)?.trim().toLowerCase() ?? '';
  return {
    subject: Object.hasOwn(subjects, subject) ? subject : undefined,
    message: query.get(PREFILL_PARAMS.message)?.slice(0, MAX_MESSAGE_LENGTH),
  };
}

/** Fills the form from a link's query and from what the visitor typed earlier. Their own words always win. */
export function useDraft(form: RefObject<HTMLFormElement>, variant: FormVariant) {
  const { subject, message } = usePrefill();

  // Text typed before hydration raised no event that React saw.
  useEffect(() => {
    for (const control of controlsOf(form.current)) {
      if ('defaultValue' in control && control.value !== control.defaultValue)
        drafts[variant][control.name] = control.value;
    }
  }, [form, variant]);

  useEffect(() => {
    const draft = drafts[variant];
    const values: Values = { ...draft, subject: subject ?? draft.subject, message: draft.message || message };
    for (const control of controlsOf(form.current)) {
      const value = values[control.name];
      if (value !== undefined && value !== control.value) control.value = value;
    }
  }, [form, variant, subject, message]);

  const prefill: Partial<Record<FieldName, string>> = { subject, message };
  return {
    prefill,
    remember: (name: string, value: string) => void (drafts[variant][name] = value),
    forget: () => void (drafts[variant] = {}),
  };
}
