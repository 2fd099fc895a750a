import clsx from 'clsx';
import { type ReactNode, useSyncExternalStore } from 'react';

const SCROLL_THRESHOLD_PX = 10;

/**
 * Each negative margin equals the header's height, so the hero runs under it and tightening it moves nothing. The height
 * is stated, since two paddings round differently from one margin during the transition. The ground fades in but not
 * out: every page turns to `top` as it starts, and a browser's first fade of a background is a long task.
 */
const LOOKS = {
  top: '-mb-20 h-20 bg-transparent py-[18px] transition-[height,padding,margin] duration-200',
  scrolled:
    '-mb-16 h-16 bg-night/88 py-2.5 shadow-[0_1px_0_var(--color-line)] backdrop-blur-md transition-[height,padding,margin,background-color] duration-200',
  // Until scripts run, nothing tells the header what it stands over.
  unknown: '-mb-20 h-20 py-[18px]',
};

function onScroll(notify: () => void) {
  addEventListener('scroll', notify, { passive: true });
  return () => removeEventListener('scroll', notify);
}

/** Takes the menus as children, so that a change of look does not render them again. */
export function StickyBar({ children }: { children: ReactNode }) {
  const look = useSyncExternalStore<keyof typeof LOOKS>(
    onScroll,
    () => (scrollY > SCROLL_THRESHOLD_PX ? 'scrolled' : 'top'),
    () => 'unknown',
  );

  return <header className={clsx('night sticky top-0 z-40 print:hidden', LOOKS[look])}>{children}</header>;
}
