import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { loadGuide } from '~/features/library/guides/load.server';
import { GuidePage } from '~/features/library/guides/page';
import { documentMeta } from '~/features/seo/meta';
import { describeArticle } from '~/features/seo/subjects/article';

export const loader = ({ request }: LoaderFunctionArgs) => loadGuide(request);

export const meta = documentMeta<typeof loader>(({ guide }) => describeArticle(guide));

export default function GuideRoute() {
  return <GuidePage {...useLoaderData<typeof loader>()} />;
}

export { ErrorScreen as ErrorBoundary } from '~/shell/errors/error-screen';
