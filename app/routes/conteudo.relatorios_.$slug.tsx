import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { loadReport } from '~/features/library/reports/load.server';
import { ReportPage } from '~/features/library/reports/page';
import { documentMeta } from '~/features/seo/meta';
import { describeArticle } from '~/features/seo/subjects/article';

export const loader = ({ request }: LoaderFunctionArgs) => loadReport(request);

export const meta = documentMeta<typeof loader>(({ report }) => describeArticle(report));

export default function ReportRoute() {
  return <ReportPage {...useLoaderData<typeof loader>()} />;
}

export { ErrorScreen as ErrorBoundary } from '~/shell/errors/error-screen';
