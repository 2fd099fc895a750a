import { useLocation } from '@remix-run/react';
import { lazy, Suspense } from 'react';
import { useHydrated } from '~/ui/use-hydrated';
import { PREVIEW_PATHS } from '../../../lib/paths';
import { RETURN_PARAM } from './state';

const ClickToEdit = lazy(() => import('./click-to-edit'));

/** Inside the Studio, connects the page to it. In a tab of its own, warns that this is not what visitors see. */
export function Preview() {
  const { pathname } = useLocation();
  if (!useHydrated()) return null;
  if (window.parent !== window) {
    return (
      <Suspense>
        <ClickToEdit />
      </Suspense>
    );
  }
  return (
    <aside
      aria-label="Pré-visualização"
      className="fixed bottom-4 left-4 z-30 max-w-[calc(100vw-6.5rem)] rounded-lg bg-beacon px-4 py-3 text-sm text-ink ring-2 ring-night sm:bottom-6 sm:left-6 print:hidden"
    >
      Você está vendo rascunhos.{' '}
      <a
        href={`${PREVIEW_PATHS.disable}?${new URLSearchParams({ [RETURN_PARAM]: pathname })}`}
        className="font-semibold underline"
      >
        Ver o site publicado
      </a>
    </aside>
  );
}
