import { json, type LoaderFunctionArgs } from '@remix-run/node';
import {
  type ClientActionFunctionArgs,
  type ClientLoaderFunctionArgs,
  type ShouldRevalidateFunction,
  useActionData,
  useLoaderData,
} from '@remix-run/react';
import { DefaultClosing } from '~/features/contact/closing-panel';
import { NewsListing } from '~/features/news/listing';
import type { Load, Outcome } from '~/features/news/load';
import { loadNews, refreshNews } from '~/features/news/news.server';
import { withoutWithdrawnPosts } from '~/features/news/own-posts.server';
import { useNews } from '~/features/news/use-news';
import { isStudioRefresh } from '~/features/preview/state';
import { documentMeta } from '~/features/seo/meta';
import { PageView } from '~/page/page-view';
import { loadPage } from '~/page/page.server';
import { Masthead } from '~/ui/masthead';
import { NO_STORE } from '../../lib/cache-policies';

/** Stands in for the editors' title while the page's document cannot be fetched. */
const NEWS_TITLE = 'Cyber & News';

export const headers = () => NO_STORE;

export async function loader({ request }: LoaderFunctionArgs) {
  const [page, news] = await Promise.all([loadPage(request), loadNews()]);
  return json(
    { page, ...news, items: await withoutWithdrawnPosts(news.items, request) },
    { headers: NO_STORE },
  );
}

export async function action() {
  return json(await refreshNews(), { headers: NO_STORE });
}

/** A route that has one of these is also never prefetched, so a link cannot lead to a stale list. */
export async function clientLoader({ serverLoader }: ClientLoaderFunctionArgs): Promise<Load> {
  try {
    return await serverLoader<typeof loader>();
  } catch (thrown) {
    // A redirect or a 404 is an answer. Anything else is a load that failed.
    if (thrown instanceof Response && thrown.status < 500) throw thrown;
    return { page: null, items: [], failed: true };
  }
}

export const clientAction = ({ serverAction }: ClientActionFunctionArgs): Promise<Outcome> =>
  serverAction<typeof action>().catch(() => ({ ok: false }));

/** Tabs filter in the browser, and after a refresh the page chooses its own moment to load again. */
export const shouldRevalidate: ShouldRevalidateFunction = (change) =>
  !change.formMethod && isStudioRefresh(change);

export const meta = documentMeta<() => Load>(({ page }) => page ?? { title: NEWS_TITLE, description: null });

export default function NewsRoute() {
  // The outcome of a refresh that was sent as an ordinary form.
  const posted = useActionData<typeof action>();
  const news = useNews(useLoaderData<typeof clientLoader>(), Boolean(posted));
  const listing = <NewsListing news={news} posted={posted} />;
  if (news.page) return <PageView page={news.page}>{listing}</PageView>;
  return (
    <div>
      <Masthead seed={NEWS_TITLE} title={NEWS_TITLE} />
      {listing}
      <DefaultClosing />
    </div>
  );
}

export { ErrorScreen as ErrorBoundary } from '~/shell/errors/error-screen';
