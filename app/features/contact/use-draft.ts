import { useSearchParams } from '@remix-run/react';
import { type FormEvent, type RefObject, useEffect, useRef } from 'react';
import { PREFILL_PARAMS } from '~/cms/links';
import { subjects } from '../../../lib/vocabularies/contact';
import type { LeadForm } from '../leads/outcome';
import { arrive } from './draft';
import { MAX_MESSAGE_LENGTH, type Values } from './fields';
import { changeState, getState, subscribe } from './tab-store';

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const VISIBLE = '[name]:not([hidden] *)';

export const controlsOf = (form: HTMLFormElement | null, selector = VISIBLE) => [
  ...(form?.querySelectorAll<Control>(selector) ?? []),
];

export const valuesOf = (controls: Control[]) =>
  Object.fromEntries(controls.map(({ name, value }) => [name, value]));

const isEdited = (control: Control) =>
  'options' in control
    ? control.value && !control.selectedOptions[0]?.defaultSelected
    : control.value !== control.defaultValue;

function remember(form: LeadForm, values: Values, draft = getState().drafts[form]) {
  changeState({ drafts: { [form]: { ...draft, typed: { ...draft?.typed, ...values } } } });
}

function usePrefill(form: LeadForm): Values {
  const [query] = useSearchParams();
  if (form === 'newsletter') return {};
  const subject = query.get(PREFILL_PARAMS.subject)?.trim().toLowerCase() ?? '';
  return {
    subject: Object.hasOwn(subjects, subject) ? subject : undefined,
    message: query.get(PREFILL_PARAMS.message)?.slice(0, MAX_MESSAGE_LENGTH),
  };
}

/** Keeps a form's fields in step with its draft, over what a link filled in or a post without JavaScript brought back. */
export function useDraft(element: RefObject<HTMLFormElement>, form: LeadForm, posted?: Values) {
  const prefill = usePrefill(form);
  const { subject, message } = prefill;

  const isNew = useRef(true);

  useEffect(() => {
    const controls = controlsOf(element.current);
    // Text typed before hydration raised no event that React saw.
    const early = valuesOf(controls.filter((control) => isNew.current && (posted || isEdited(control))));
    isNew.current = false;
    remember(form, early, arrive(getState().drafts[form], { subject, message }));

    function fill() {
      const typed = getState().drafts[form]?.typed;
      const offered: Values = { subject: subject ?? '', message: message ?? '' };
      for (const control of controls) {
        const value = typed?.[control.name] ?? offered[control.name];
        if (value !== undefined && value !== control.value) control.value = value;
      }
    }
    fill();
    return subscribe(fill);
  }, [element, form, posted, subject, message]);

  const onChange = ({ target }: FormEvent) =>
    remember(form, valuesOf(controlsOf(element.current).filter((control) => control === target)));

  return { prefill, onChange };
}
