import type { Page } from '~/features/page/types';
import type { NewsList } from './item';
import type { refreshNews } from './news.server';

/** One attempt to read the list. It has no `page` when the browser could not reach our own server. */
export type Load = NewsList & { page: Page | null };

/** How one refresh ended. */
export type Outcome = Awaited<ReturnType<typeof refreshNews>>;
