import { useSyncExternalStore } from 'react';

export type Toast = { title: string; description?: string; destructive?: boolean };

export const TOASTS_ID = 'notificacoes';
const TOAST_MS = 4000;
const MAX_VISIBLE = 3;

let shown: (Toast & { id: number })[] = [];
let lastId = 0;
/** A page has one toaster. */
let onChange: (() => void) | undefined;

const getShown = () => shown;

function subscribe(listener: () => void) {
  onChange = listener;
  return () => (onChange = undefined);
}

export const useToasts = () => useSyncExternalStore(subscribe, getShown, getShown);

function setShown(toasts: typeof shown) {
  shown = toasts;
  onChange?.();
}

export const removeToast = (id: number) => setShown(shown.filter((toast) => toast.id !== id));

/** A toast waits while it is being read, and while its tab is hidden. */
function expire(id: number) {
  setTimeout(() => {
    const region = document.getElementById(TOASTS_ID);
    const isHeld =
      document.hidden ||
      region?.matches(':focus-within') ||
      (matchMedia('(hover)').matches && region?.matches(':hover'));
    if (isHeld) expire(id);
    else removeToast(id);
  }, TOAST_MS);
}

export function showToast(toast: Toast) {
  setShown([...shown, { ...toast, id: ++lastId }].slice(-MAX_VISIBLE));
  expire(lastId);
}
