import { DefaultClosing } from '~/features/contact/closing-panel';
import { PageView } from '~/features/page/page-view';
import { Masthead } from '~/ui/masthead';
import { NewsListing } from './listing';
import type { Load, Outcome } from './load';
import { useNews } from './use-news';

/** Stands in for the editors' title while the page's document cannot be fetched. */
export const NEWS_TITLE = 'Cyber & News';

/** `posted` is the outcome of a refresh that was sent as an ordinary form. */
export function NewsPage({ first, posted }: { first: Load; posted: Outcome | undefined }) {
  const news = useNews(first, Boolean(posted));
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
