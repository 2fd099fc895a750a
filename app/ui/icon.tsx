import clsx from 'clsx';
import type { IconName } from '../../lib/vocabularies/icons';
import sprite from './art/icons.svg';

type Props = { name: IconName | null | undefined; className?: string };

/** One of the icons that editors choose from. They are in a sprite, so that no page runs a script for all of them. */
export function Icon({ name, className }: Props) {
  if (!name) return null;
  return (
    <svg aria-hidden width={24} height={24} strokeWidth={1.6} className={clsx('shrink-0', className)}>
      <use href={`${sprite}#${name}`} />
    </svg>
  );
}

export function IconTile({ name, className }: Props) {
  if (!name) return null;
  return (
    <span className={clsx('night grid size-12 shrink-0 place-items-center rounded-lg', className)}>
      <Icon name={name} className="text-beacon" />
    </span>
  );
}
