import type { ReportsQueryResult } from '~/content/types.generated';
import { type Category, CATEGORY_PARAM, categoryFacet } from '../listing/categories';
import type { Rules } from '../listing/filter';

export type ReportSummary = ReportsQueryResult[number];

export const reportRules = (categories: Category[]): Rules<ReportSummary> => ({
  pageSize: 12,
  searched: ({ title, description }) => [title, description],
  facets: { [CATEGORY_PARAM]: categoryFacet(categories) },
});
