import { isRouteErrorResponse, useLocation, useRouteError } from '@remix-run/react';
import { useEffect } from 'react';
import { contactHref } from '~/cms/links';
import { isNotFound, isUnavailable } from '~/content/errors';
import { CONTACT_LABEL } from '~/features/contact/closing-panel';
import { SearchForm } from '~/features/search/search-form';
import { buttonClass, ButtonLink } from '~/ui/button';
import { Masthead } from '~/ui/masthead';
import { canonicalPath } from '../../../lib/canonical-path';

const BUTTONS = 'mt-9 flex flex-col gap-3 sm:flex-row lg:mb-24';

function NotFound() {
  const { pathname } = useLocation();
  useEffect(() => console.error('404: no page at', pathname), [pathname]);

  return (
    <Masthead
      seed="404"
      eyebrow="404"
      title={<span lang="en">Oops! Page not found</span>}
      lead="Não há nenhuma página neste endereço. O link pode estar incompleto, ou o conteúdo pode ter saído do ar."
    >
      <SearchForm className="mt-9" />
      <div className={BUTTONS}>
        <ButtonLink href="/" variant="outline" arrow>
          Voltar para a página inicial
        </ButtonLink>
        <ButtonLink href={contactHref()} variant="outline">
          {CONTACT_LABEL}
        </ButtonLink>
      </div>
    </Masthead>
  );
}

/** In production Remix has already replaced a server error's message, and no stack is ever shown. */
function describe(error: unknown): string {
  if (isRouteErrorResponse(error)) return `${error.status} ${error.statusText}`;
  return error instanceof Error ? error.message : 'Unknown error';
}

/** Plain links, since a full load is what clears a broken state. */
function WaysOut() {
  const { pathname, search } = useLocation();
  return (
    <div className={BUTTONS}>
      <a href={canonicalPath(pathname) + search} className={buttonClass()}>
        Tentar de novo
      </a>
      <a href={contactHref()} className={buttonClass({ variant: 'outline' })}>
        {CONTACT_LABEL}
      </a>
    </div>
  );
}

function Failure({ error }: { error: unknown }) {
  return (
    <Masthead seed="500" eyebrow="Erro" title={<span lang="en">Unexpected Application Error!</span>}>
      <p lang="en" className="mt-6 font-mono text-sm text-bad">
        {describe(error)}
      </p>
      <p className="mt-6 max-w-[32em] text-lead text-quiet">
        Algo falhou do nosso lado. Tente de novo em instantes; se o erro continuar, fale com a nossa equipe.
      </p>
      <WaysOut />
    </Masthead>
  );
}

function Unavailable() {
  return (
    <Masthead
      seed="503"
      eyebrow="503"
      title="Esta página volta em instantes"
      lead="Não conseguimos buscar este conteúdo agora. O problema é do nosso lado e é temporário."
    >
      <WaysOut />
    </Masthead>
  );
}

/** Each route's error boundary, so that the header, the footer and the chat stay in place around it. */
export function ErrorScreen() {
  const error = useRouteError();
  if (isNotFound(error)) return <NotFound />;
  return isUnavailable(error) ? <Unavailable /> : <Failure error={error} />;
}
