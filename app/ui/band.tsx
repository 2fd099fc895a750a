import clsx from 'clsx';
import type { HTMLAttributes, ReactNode } from 'react';

export type BandProps = HTMLAttributes<HTMLElement> & { dark?: boolean | null };

/** One horizontal stripe of a page, with its content in the page's column. */
export function Band({ dark, className, children, ...props }: BandProps) {
  return (
    <section className={clsx('band', dark && 'night', className)} {...props}>
      <div className="column">{children}</div>
    </section>
  );
}

export type HeadingText = { eyebrow?: string | null; title?: string | null; intro?: string | null };

export const hasHeading = ({ eyebrow, title, intro }: HeadingText) => Boolean(eyebrow || title || intro);

export function Heading({ eyebrow, title, intro }: HeadingText) {
  return (
    <div className="max-w-3xl min-w-0 space-y-4">
      {eyebrow && <p className="label text-accent">{eyebrow}</p>}
      {title && <h2 className="heading-section">{title}</h2>}
      {intro && <p className="max-w-[36em] text-quiet">{intro}</p>}
    </div>
  );
}

type LayoutProps = { heading: HeadingText; action?: ReactNode; children: ReactNode };

/** The heading, with an optional button at its far end, above the content. */
export function Stacked({ heading, action, children }: LayoutProps) {
  return (
    <div className="grid grid-cols-1 gap-x-10 gap-y-8 md:grid-cols-[minmax(0,1fr)_auto] lg:gap-y-12">
      {hasHeading(heading) && <Heading {...heading} />}
      <div className="min-w-0 md:col-span-2">{children}</div>
      {action && (
        <div className="grid empty:hidden sm:justify-start md:col-start-2 md:row-start-1 md:self-end">
          {action}
        </div>
      )}
    </div>
  );
}

/** The heading beside the content, staying in view while that scrolls. */
export function Split({ heading, action, children }: LayoutProps) {
  return (
    <div className="grid grid-cols-1 gap-x-16 gap-y-8 lg:grid-cols-12 lg:gap-x-8">
      <div className={clsx('lg:col-span-4', !hasHeading(heading) && !action && 'max-lg:hidden')}>
        <div className="space-y-8 lg:sticky lg:top-28">
          <Heading {...heading} />
          {action && <div className="grid empty:hidden sm:justify-start">{action}</div>}
        </div>
      </div>
      <div className="min-w-0 lg:col-span-7 lg:col-start-6">{children}</div>
    </div>
  );
}

/** The title of an item in a band. It ranks below the band's own title, or in its place when there is none. */
export function ItemTitle({
  under,
  className = 'heading-item',
  children,
}: {
  under: HeadingText;
  className?: string;
  children: ReactNode;
}) {
  const Tag = under.title ? 'h3' : 'h2';
  return children ? <Tag className={className}>{children}</Tag> : null;
}

/** Columns for `count` items, chosen so that the last row is full wherever it can be. */
export function gridFor(count: number): string {
  if (count % 3 === 0 || count === 5)
    return count === 3 ? 'grid grid-cols-1 lg:grid-cols-3' : 'grid grid-cols-1 sm:grid-cols-2 lg:grid-cols-3';
  return count === 2 ? 'grid grid-cols-1 sm:grid-cols-2' : 'grid grid-cols-1 sm:grid-cols-2 lg:grid-cols-4';
}
