import clsx from 'clsx';
import { Anchor, Arrow } from '~/ui/anchor';
import { Terrain } from '~/ui/art/terrain';
import { formatDate } from '../../../lib/format';
import type { NewsItem } from './item';
import { CATEGORIES } from './rules';

/** The `leading` card, the newest, takes two columns of three, so that a full list ends in a full row. */
export function NewsCard({ item, leading }: { item: NewsItem; leading: boolean }) {
  const { link, title, summary, source, category, published_at: publishedAt } = item;
  return (
    <li
      className={clsx(
        'group card relative isolate flex flex-col gap-3 p-5 wrap-anywhere transition-colors sm:p-6',
        leading
          ? 'night only:col-span-full hover:border-beacon lg:col-span-2 lg:px-8'
          : 'hover:border-strong',
      )}
    >
      {leading && (
        <div aria-hidden className="absolute inset-0 -z-10 overflow-clip rounded-[11px] max-lg:opacity-50">
          <Terrain seed={link} beam={false} className="top-16 right-20 scale-50" />
        </div>
      )}
      <p
        className={clsx(
          'label flex flex-wrap justify-between gap-x-4 text-[0.75rem] tracking-wide text-quiet',
          leading && 'lg:justify-start',
        )}
      >
        <span className="text-accent">{CATEGORIES[category].label}</span>
        <time dateTime={publishedAt}>{formatDate(publishedAt)}</time>
      </p>
      <h2
        dir="auto"
        className={leading ? 'heading-block lg:mt-auto lg:max-w-[20em] lg:pt-6' : 'heading-item'}
      >
        <Anchor href={link} className={clsx('stretched', leading && 'focus-visible:after:outline-ember')}>
          {title}
        </Anchor>
      </h2>
      {summary && (
        <p
          dir="auto"
          className={clsx(
            'line-clamp-4 text-quiet',
            leading ? 'max-w-[36em] text-[1rem] lg:line-clamp-3' : 'text-sm',
          )}
        >
          {summary}
        </p>
      )}
      <div className={clsx('mt-auto pt-2', leading && 'lg:mt-0')}>
        <div className="flex items-center justify-between gap-4 border-t border-line pt-4">
          <p dir="auto" className="truncate text-sm font-semibold">
            {source}
          </p>
          <Arrow href={link} />
        </div>
      </div>
    </li>
  );
}
