import type { PageQueryResult } from '~/content/types.generated';
import type { Described } from '../meta';

export function describePage(page: NonNullable<PageQueryResult>): Described {
  if (page._type !== 'service') return page;
  return {
    ...page,
    subject: ({ url, image, publisher }) => ({
      '@type': 'Service',
      name: page.title,
      description: page.description ?? undefined,
      category: page.area ?? undefined,
      provider: publisher,
      url,
      image,
    }),
  };
}
