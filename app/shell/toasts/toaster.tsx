import clsx from 'clsx';
import { CircleAlert, CircleCheck, X } from 'lucide-react';
import { flushSync } from 'react-dom';
import { createRoot, type Root } from 'react-dom/client';
import type { Toast } from './toasts';

const TOAST_MS = 4000;
const MAX_VISIBLE = 3;

let shown: (Toast & { id: number })[] = [];
let lastId = 0;
let region: HTMLElement | undefined;
let root: Root | undefined;

function draw(toasts: typeof shown) {
  shown = toasts;
  flushSync(() =>
    root?.render(
      // Above the chat button's corner.
      <ol className="fixed inset-x-4 bottom-23 z-50 grid gap-3 sm:right-6 sm:left-auto sm:w-90">
        {toasts.map(({ id, title, description, destructive }) => (
          <li
            key={id}
            data-type={destructive ? 'error' : 'success'}
            className={clsx(
              'night flex animate-appear items-start gap-3 rounded-xl border p-4 text-sm shadow-xl shadow-night/25',
              destructive ? 'border-danger bg-danger text-white' : 'border-edge bg-surface',
            )}
          >
            {destructive ? (
              <CircleAlert aria-hidden size={20} />
            ) : (
              <CircleCheck aria-hidden size={20} className="text-good" />
            )}
            <div className="min-w-0 flex-1">
              <p className="font-semibold">{title}</p>
              {description}
            </div>
            <button type="button" aria-label="Fechar aviso" className="-m-3 p-3" onClick={() => remove(id)}>
              <X aria-hidden size={20} />
            </button>
          </li>
        ))}
      </ol>,
    ),
  );
}

const remove = (id: number) => draw(shown.filter((toast) => toast.id !== id));

/** A toast waits while it is being read, and while its tab is hidden. */
function expire(id: number) {
  setTimeout(() => {
    const isHeld =
      document.hidden ||
      region?.matches(':focus-within') ||
      (matchMedia('(hover)').matches && region?.matches(':hover'));
    if (isHeld) expire(id);
    else remove(id);
  }, TOAST_MS);
}

export function mountToaster() {
  if (region?.isConnected) return;
  region = document.body.appendChild(document.createElement('section'));
  region.setAttribute('aria-label', 'Notificações');
  region.setAttribute('aria-live', 'polite');
  root = createRoot(region);
}

export function display(toast: Toast) {
  draw([...shown, { ...toast, id: ++lastId }].slice(-MAX_VISIBLE));
  expire(lastId);
}
