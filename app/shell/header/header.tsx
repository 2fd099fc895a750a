import clsx from 'clsx';
import { Search } from 'lucide-react';
import { useSyncExternalStore } from 'react';
import { Anchor } from '~/ui/anchor';
import { ButtonLink } from '~/ui/button';
import { Logo } from '~/ui/logo';
import { SEARCH_PATH } from '../../../schemas/vocabularies/paths';
import { site } from '../../../site.config';
import type { Navigation } from '../navigation';
import { DesktopMenu } from './desktop-menu';
import { MobileMenu } from './mobile-menu';

const SCROLL_THRESHOLD_PX = 10;
/** A phone has room for the button only beside a short name. Its menu has the same link. */
const CONTACT_ON_A_PHONE = site.name.length > 8 ? 'max-sm:hidden' : 'max-[359px]:hidden max-sm:px-3';

/** Each negative margin equals the header's height, so the hero runs under it and tightening it moves nothing. */
const LOOKS = {
  top: '-mb-20 bg-transparent py-[18px]',
  scrolled: '-mb-16 bg-night/88 py-2.5 shadow-[0_1px_0_var(--color-line)] backdrop-blur-md',
  // Until scripts run, nothing tells the header what it stands over.
  unknown: '-mb-20 py-[18px]',
};

function onScroll(notify: () => void) {
  addEventListener('scroll', notify, { passive: true });
  return () => removeEventListener('scroll', notify);
}

export function Header({ navigation }: { navigation: Navigation }) {
  const look = useSyncExternalStore<keyof typeof LOOKS>(
    onScroll,
    () => (scrollY > SCROLL_THRESHOLD_PX ? 'scrolled' : 'top'),
    () => 'unknown',
  );

  return (
    <header
      className={clsx(
        'night sticky top-0 z-40 transition-[padding,margin,background-color] duration-200 print:hidden',
        LOOKS[look],
      )}
    >
      <div className="column flex h-11 items-center gap-1 sm:gap-3">
        <Anchor href="/" className="mr-auto rounded py-2 lg:mr-9">
          <Logo />
          <span className="sr-only">, página inicial</span>
        </Anchor>
        <DesktopMenu menu={navigation.menu} />
        <Anchor
          href={SEARCH_PATH}
          aria-label="Buscar no site"
          className="grid size-11 place-items-center rounded-lg hover:text-accent"
        >
          <Search aria-hidden size={20} />
        </Anchor>
        <ButtonLink href={navigation.contact.href} size="small" className={CONTACT_ON_A_PHONE}>
          {navigation.contact.label}
        </ButtonLink>
        <MobileMenu navigation={navigation} />
      </div>
    </header>
  );
}
