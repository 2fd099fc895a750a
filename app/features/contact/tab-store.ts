import { useSyncExternalStore } from 'react';
import type { LeadForm, Outcome } from '../leads/outcome';
import type { Draft } from './draft';

/** A send, from the click until its form is cleared or has shown the failure. With no result it is still on its way. */
export type Attempt = Partial<Outcome> & {
  form: LeadForm;
  topic: string;
  /** The page that it was sent from. */
  href: string;
  fields: Record<string, string>;
  delivers: boolean;
};

type State = {
  drafts: Partial<Record<LeadForm, Draft>>;
  attempts: Partial<Record<string, Attempt>>;
};

/** A page of the next deployment reads what this one wrote, so another shape needs another name. */
const KEY = 'forms-1';
const EMPTY: State = { drafts: {}, attempts: {} };

const listeners = new Set<() => void>();
let state = EMPTY;
let stored: string | null = null;

/** The forms' state lives in sessionStorage, which outlasts a reload and ends with the tab. Where that is off, in memory. */
export function getState(): State {
  try {
    // Each time, since Back can revive a page after another has written.
    const json = sessionStorage.getItem(KEY);
    if (json && json !== stored) state = JSON.parse((stored = json));
  } catch {
    // The copy in memory serves.
  }
  return state;
}

export function changeState({ drafts, attempts }: Partial<State>) {
  const before = getState();
  state = { drafts: { ...before.drafts, ...drafts }, attempts: { ...before.attempts, ...attempts } };
  try {
    const json = JSON.stringify(state);
    sessionStorage.setItem(KEY, json);
    stored = json;
  } catch {
    // The copy in memory serves.
  }
  for (const listener of listeners) listener();
}

export const setAttempt = (key: string, attempt?: Attempt) => changeState({ attempts: { [key]: attempt } });

export function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

/** The browser draws nothing again at hydration unless the selected part holds something. */
export const useTabState = <Part>(select: (state: State) => Part) =>
  useSyncExternalStore(
    subscribe,
    () => select(getState()),
    () => select(EMPTY),
  );
