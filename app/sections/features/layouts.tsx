import clsx from 'clsx';
import { useLinkResolver } from '~/cms/links';
import { gridFor, ItemTitle } from '~/ui/band';
import { Icon } from '~/ui/icon';
import { LinkCard, MoreLink } from '~/ui/link-card';
import type { SectionProps } from '../section';

type Props = SectionProps<'features'>;
type Item = NonNullable<Props['section']['items']>[number];

function Details({ item, className }: { item: Item; className: string }) {
  const href = useLinkResolver()(item.link);
  return (
    <div className={clsx('space-y-3 empty:hidden', className)}>
      {item.description && <p className="text-quiet">{item.description}</p>}
      {Boolean(item.tags?.length) && <p className="label text-quiet">{item.tags?.join(' · ')}</p>}
      {href && <MoreLink href={href} name={item.title} />}
    </div>
  );
}

export function Cards({ section }: Props) {
  const hrefOf = useLinkResolver();
  return (
    <ul className="link-cards">
      {section.items?.map((item) => (
        <LinkCard
          key={item._key}
          heading={<ItemTitle under={section}>{item.title}</ItemTitle>}
          name={item.title}
          description={item.description}
          icon={item.icon}
          tags={item.tags}
          href={hrefOf(item.link)}
        />
      ))}
    </ul>
  );
}

export function Columns({ section }: Props) {
  const items = section.items ?? [];
  const isPair = items.length === 2;
  return (
    <ul className={clsx(gridFor(items.length), 'gap-x-8 gap-y-8 lg:gap-y-12')}>
      {items.map((item) => (
        <li key={item._key} className="relative flex gap-4 border-t border-line pt-6 lg:flex-col lg:gap-6">
          <Icon name={item.icon} className="text-accent" />
          <div className="min-w-0">
            <ItemTitle under={section}>{item.title}</ItemTitle>
            <Details item={item} className={clsx('mt-2 lg:pr-4', isPair ? 'statement' : 'text-[1rem]')} />
          </div>
        </li>
      ))}
    </ul>
  );
}

export function Rows({ section }: Props) {
  return (
    <ul className="divide-y divide-line border-t border-line">
      {section.items?.map((item) => (
        <li
          key={item._key}
          className="relative grid gap-x-8 gap-y-2 py-6 last:pb-0 sm:grid-cols-[minmax(0,2fr)_minmax(0,3fr)]"
        >
          <div className="flex items-start gap-3.5">
            <Icon name={item.icon} className="text-accent" />
            <ItemTitle under={section} className="heading-item min-w-0">
              {item.title}
            </ItemTitle>
          </div>
          <Details item={item} className="text-[1rem]" />
        </li>
      ))}
    </ul>
  );
}

export function Tiles({ section }: Props) {
  return (
    <ul className="grid grid-cols-2 gap-3 md:grid-cols-4 lg:gap-6">
      {section.items?.map((item) => (
        <li key={item._key} className="card relative p-3.5 lg:p-6">
          <Icon name={item.icon} className="mb-5 text-accent" />
          <p className="leading-snug font-semibold hyphens-auto max-lg:text-sm">{item.title}</p>
          <Details item={item} className="mt-1.5 text-sm" />
        </li>
      ))}
    </ul>
  );
}

export function Strip({ section }: Props) {
  return (
    <ul className="grid grid-cols-1 divide-line max-sm:divide-y sm:grid-cols-2 sm:max-lg:gap-x-8 sm:max-lg:py-4 lg:grid-cols-4 lg:divide-x">
      {section.items?.map((item) => (
        <li
          key={item._key}
          className="relative flex gap-4 py-5 lg:flex-col lg:px-7 lg:py-9 lg:first:pl-0 lg:last:pr-0"
        >
          <Icon name={item.icon} className="text-accent" />
          <div className="min-w-0">
            <ItemTitle under={section} className="text-lg leading-snug font-semibold tracking-tight">
              {item.title}
            </ItemTitle>
            <Details item={item} className="mt-1 text-sm" />
          </div>
        </li>
      ))}
    </ul>
  );
}
