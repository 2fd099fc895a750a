import clsx from 'clsx';
import { Fragment } from 'react';
import { Anchor } from './anchor';

export const RESULTS_ID = 'resultados';

/** For a control that its own click removes, which would leave the focus nowhere. */
export const focusResults = () => document.getElementById(RESULTS_ID)?.focus({ preventScroll: true });

const ALWAYS_SHOWN = 3;
const BUTTON =
  'grid h-11 min-w-10 place-items-center rounded-lg border px-3 text-sm font-semibold sm:min-w-11';

/** The first three pages, whether they exist or not, then the current one with its neighbours, and the last. */
export function shownPages(page: number, pageCount: number): number[] {
  const first = Array.from({ length: ALWAYS_SHOWN }, (_, index) => index + 1);
  const near = [page - 1, page, page + 1, pageCount].filter((number) => number >= 1 && number <= pageCount);
  return [...new Set([...first, ...near])].sort((a, b) => a - b);
}

type Props = { page: number; pageCount: number; hrefOf: (page: number) => string };

export function Pagination({ page, pageCount, hrefOf }: Props) {
  function control(target: number, text: string, label?: string) {
    if (target === page) {
      return (
        <span aria-current="page" className={clsx(BUTTON, 'night border-night')}>
          {text}
        </span>
      );
    }
    if (target < 1 || target > pageCount) {
      return (
        <button type="button" disabled aria-label={label} className={clsx(BUTTON, 'border-line text-edge')}>
          {text}
        </button>
      );
    }
    return (
      <Anchor
        href={`${hrefOf(target)}#${RESULTS_ID}`}
        aria-label={label}
        onClick={focusResults}
        className={clsx(BUTTON, 'border-edge bg-surface hover:border-strong')}
      >
        {text}
      </Anchor>
    );
  }

  return (
    <nav aria-label="Páginas" className="flex flex-wrap items-center justify-center gap-1.5 pt-6 sm:gap-2">
      {control(page - 1, 'Anterior')}
      {shownPages(page, pageCount).map((number, index, shown) => (
        <Fragment key={number}>
          {number - (shown[index - 1] ?? 0) > 1 && <span aria-hidden>…</span>}
          {control(number, String(number), `Página ${number}`)}
        </Fragment>
      ))}
      {control(page + 1, 'Próxima')}
    </nav>
  );
}
