import { type ActionFunctionArgs, type HeadersFunction, json } from '@remix-run/node';
import { useActionData } from '@remix-run/react';
import { receiveLead, requireStoreMode, responseInit } from '~/features/leads/receive.server';
import { ResultPage } from '~/features/leads/result-page';
import { documentMeta } from '~/features/seo/meta';
import { NO_STORE } from '../../lib/cache-policies';

export const headers: HeadersFunction = ({ actionHeaders }) => ({
  ...Object.fromEntries(actionHeaders),
  ...NO_STORE,
});

export function loader() {
  requireStoreMode();
  return {};
}

export async function action(args: ActionFunctionArgs) {
  const posted = await receiveLead(args);
  return json(posted, responseInit(posted.result));
}

export const meta = documentMeta<typeof loader>(() => ({
  title: 'Envio de formulário',
  description: null,
  seo: { noindex: true },
}));

export default function PostedFormRoute() {
  return <ResultPage posted={useActionData<typeof action>()} />;
}

export { ErrorScreen as ErrorBoundary } from '~/shell/errors/error-screen';
