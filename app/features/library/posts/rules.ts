import type { PostsQueryResult } from '~/content/types.generated';
import { type Category, CATEGORY_PARAM, categoryFacet } from '../listing/categories';
import type { Rules } from '../listing/filter';

export type PostSummary = PostsQueryResult[number];

export const postRules = (categories: Category[]): Rules<PostSummary> => ({
  pageSize: 9,
  searched: ({ title, excerpt }) => [title, excerpt],
  facets: { [CATEGORY_PARAM]: categoryFacet(categories) },
});
