import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { documentMeta } from '~/features/seo/meta';
import { describePage } from '~/features/seo/subjects/page';
import { PageView } from '~/page/page-view';
import { loadPage } from '~/page/page.server';

export async function loader({ request }: LoaderFunctionArgs) {
  return { page: await loadPage(request) };
}

export const meta = documentMeta<typeof loader>(({ page }) => describePage(page));

export default function PageRoute() {
  const { page } = useLoaderData<typeof loader>();
  return <PageView page={page} />;
}

export { ErrorScreen as ErrorBoundary } from '~/shell/errors/error-screen';
