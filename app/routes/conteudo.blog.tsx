import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { PostListing } from '~/features/library/posts/listing';
import { loadPosts } from '~/features/library/posts/load.server';
import { postRules } from '~/features/library/posts/rules';
import { documentMeta } from '~/features/seo/meta';
import { describeListing } from '~/features/seo/subjects/listing';
import { PageView } from '~/page/page-view';
import { withPage } from '~/page/page.server';

export const loader = ({ request }: LoaderFunctionArgs) => withPage(request, loadPosts(request));

export const meta = documentMeta<typeof loader>((data, search) =>
  describeListing(data, postRules(data.categories), search),
);

export default function PostsRoute() {
  const { page, ...posts } = useLoaderData<typeof loader>();
  return (
    <PageView page={page}>
      <PostListing {...posts} />
    </PageView>
  );
}

export { shouldRevalidate } from '~/features/library/listing/use-listing';
export { ErrorScreen as ErrorBoundary } from '~/shell/errors/error-screen';
