import { loadContent } from '~/content/load.server';
import { categoriesQuery } from '../listing/categories-query';
import { toListing } from '../listing/listing';
import { loadDocument } from '../reading/load-document.server';
import { prepareReading } from '../reading/prepare.server';
import { closest } from '../reading/related';
import { loadPostCards } from './cards.server';
import { neighboursQuery, postQuery } from './queries';
import { postRules } from './rules';

export async function loadPosts(request: Request) {
  const [posts, categories] = await Promise.all([
    loadPostCards(request),
    loadContent(request, categoriesQuery, { type: 'postCategory' }),
  ]);
  return { categories, listing: toListing(posts, postRules(categories), request) };
}

export async function loadPost(request: Request) {
  const post = await loadDocument(request, postQuery);
  const { alike, newest } = await loadContent(request, neighboursQuery, {
    category: post.category?.slug ?? '',
  });
  const posts = [...alike, ...newest.filter(({ _id }) => !alike.some((other) => other._id === _id))];
  return { post: prepareReading(post), related: closest(post, posts, ({ category }) => [category?.slug]) };
}
