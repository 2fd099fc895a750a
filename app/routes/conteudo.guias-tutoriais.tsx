import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { GuideListing } from '~/features/library/guides/listing';
import { loadGuides } from '~/features/library/guides/load.server';
import { guideRules } from '~/features/library/guides/rules';
import { documentMeta } from '~/features/seo/meta';
import { describeListing } from '~/features/seo/subjects/listing';
import { PageView } from '~/page/page-view';
import { withPage } from '~/page/page.server';

export const loader = ({ request }: LoaderFunctionArgs) => withPage(request, loadGuides(request));

export const meta = documentMeta<typeof loader>((data, search) => describeListing(data, guideRules, search));

export default function GuidesRoute() {
  const { page, ...guides } = useLoaderData<typeof loader>();
  return (
    <PageView page={page}>
      <GuideListing {...guides} />
    </PageView>
  );
}

export { shouldRevalidate } from '~/features/library/listing/use-listing';
export { ErrorScreen as ErrorBoundary } from '~/shell/errors/error-screen';
