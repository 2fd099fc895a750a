import type { ReactNode } from 'react';
import type { IconName } from '../../lib/vocabularies/icons';
import { Anchor, Arrow } from './anchor';
import { Icon } from './icon';

type Props = {
  href: string | undefined;
  title: string | null | undefined;
  description?: string | null;
  icon?: IconName | null;
  children?: ReactNode;
};

/** A line of an index, all of which leads to `href`. With no destination it is left out. */
export function LinkRow({ href, title, description, icon, children }: Props) {
  if (!href || !title) return null;
  return (
    <li className="group relative flex items-center py-6">
      <div className="w-full">
        <div className="flex items-start gap-3 sm:gap-5">
          <Icon name={icon} className="text-accent" />
          <Anchor
            href={href}
            className="stretched heading-item min-w-0 flex-1 decoration-beacon decoration-2 underline-offset-4 hover:underline"
          >
            {title}
          </Anchor>
          <Arrow href={href} className="mt-1" />
        </div>
        <div className={icon ? 'sm:px-11' : undefined}>
          {description && <p className="mt-2 text-[1rem] text-quiet">{description}</p>}
          {children}
        </div>
      </div>
    </li>
  );
}
