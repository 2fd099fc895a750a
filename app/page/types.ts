import type { PageQueryResult } from '~/content/types.generated';

export type Page = NonNullable<PageQueryResult>;
export type Service = Extract<Page, { _type: 'service' }>;
