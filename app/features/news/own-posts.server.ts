import { pathOf } from '~/cms/links';
import { loadPostCards } from '~/features/library/posts/cards.server';
import { getSettings } from '~/settings.server';
import { libraryTypes } from '../../../lib/document-types';
import type { NewsItem } from './item';

/** A post that was collected from our own feed stays in the table after it is unpublished, or given a later date. */
export async function withoutWithdrawnPosts(items: NewsItem[], request: Request): Promise<NewsItem[]> {
  const isOwnPost = ({ link }: NewsItem) =>
    link.startsWith(`${getSettings().siteUrl}${libraryTypes.post.listingPath}/`);
  if (!items.some(isOwnPost)) return items;
  const shown = new Set((await loadPostCards(request)).map(pathOf));
  return items.filter((item) => !isOwnPost(item) || shown.has(new URL(item.link).pathname));
}
