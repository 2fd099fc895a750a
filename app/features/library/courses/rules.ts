import type { CoursesQueryResult } from '~/content/types.generated';
import { courseTracks } from '../../../../lib/vocabularies/library';
import type { Rules } from '../listing/filter';

export type CourseSummary = CoursesQueryResult[number];

export const courseRules: Rules<CourseSummary> = {
  pageSize: 12,
  facets: { aba: { options: courseTracks, of: ({ track }) => track } },
};
