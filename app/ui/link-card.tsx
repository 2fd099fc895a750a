import type { ReactNode } from 'react';
import type { IconName } from '../../lib/vocabularies/icons';
import { Anchor, Arrow } from './anchor';
import { IconTile } from './icon';

type Props = {
  /** Already a heading of the right rank. */
  heading: ReactNode;
  /** What the link is about, for those who hear it apart from the card. */
  name: string | null | undefined;
  description?: string | null;
  icon?: IconName | null;
  tags?: string[] | null;
  href?: string;
};

/** A card whose whole surface leads to `href`. Footers line up across a `link-cards` list of them. */
export function LinkCard({ heading, name, description, icon, tags, href }: Props) {
  return (
    <li className="group card relative flex flex-col p-5 transition-colors has-[a]:hover:border-strong sm:p-6 xl:p-8">
      <div className="flex items-center gap-4 *:min-w-0 lg:block lg:space-y-10">
        <IconTile name={icon} />
        {heading}
      </div>
      {description && <p className="mt-3 text-[1rem] text-quiet">{description}</p>}
      {(href || Boolean(tags?.length)) && (
        <div className="mt-auto pt-5 lg:pt-7">
          <div className="flex items-center justify-between gap-4 border-t border-line pt-4 lg:pt-5">
            <p className="label min-w-0 text-[0.6875rem] tracking-normal text-quiet empty:hidden">
              {tags?.join(' · ')}
            </p>
            {href && <MoreLink href={href} name={name} />}
          </div>
        </div>
      )}
    </li>
  );
}

/** A short link that covers its card. */
export function MoreLink({
  href,
  name,
  children = 'Saiba mais',
}: {
  href: string;
  name: string | null | undefined;
  children?: string;
}) {
  return (
    <Anchor href={href} className="stretched inline-flex shrink-0 items-center gap-2 text-sm font-semibold">
      {children}
      {name && <span className="sr-only">: {name}</span>}
      <Arrow href={href} />
    </Anchor>
  );
}
