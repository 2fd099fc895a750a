import type { LoaderFunctionArgs } from '@remix-run/node';
import { useLoaderData } from '@remix-run/react';
import { loadPost } from '~/features/library/posts/load.server';
import { PostPage } from '~/features/library/posts/page';
import { documentMeta } from '~/features/seo/meta';
import { describeArticle } from '~/features/seo/subjects/article';

export const loader = ({ request }: LoaderFunctionArgs) => loadPost(request);

export const meta = documentMeta<typeof loader>(({ post }) =>
  describeArticle({ ...post, description: post.excerpt }),
);

export default function PostRoute() {
  return <PostPage {...useLoaderData<typeof loader>()} />;
}

export { ErrorScreen as ErrorBoundary } from '~/shell/errors/error-screen';
