import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { ReportListing } from '~/features/library/reports/listing';
import { loadReports } from '~/features/library/reports/load.server';
import { reportRules } from '~/features/library/reports/rules';
import { documentMeta } from '~/features/seo/meta';
import { describeListing } from '~/features/seo/subjects/listing';
import { PageView } from '~/page/page-view';
import { withPage } from '~/page/page.server';

export const loader = ({ request }: LoaderFunctionArgs) => withPage(request, loadReports(request));

export const meta = documentMeta<typeof loader>((data, search) =>
  describeListing(data, reportRules(data.categories), search),
);

export default function ReportsRoute() {
  const { page, ...reports } = useLoaderData<typeof loader>();
  return (
    <PageView page={page}>
      <ReportListing {...reports} />
    </PageView>
  );
}

export { shouldRevalidate } from '~/features/library/listing/use-listing';
export { ErrorScreen as ErrorBoundary } from '~/shell/errors/error-screen';
