import { useCompany } from '~/cms/company';
import { ContactDetails, EmergencyLine } from '~/features/contact/channels';
import { Logo } from '~/ui/logo';
import { site } from '../../../site.config';
import { MenuAnchor } from '../menu-anchor';
import type { Navigation } from '../navigation';
import { SocialLinks } from './social-links';

export function Footer({ navigation, year }: { navigation: Navigation; year: string }) {
  const { tagline, cnpj } = useCompany();
  return (
    <footer className="night border-t border-line text-sm print:hidden">
      <div className="column grid grid-cols-1 gap-x-8 gap-y-12 py-16 md:grid-cols-2 lg:grid-cols-[minmax(0,3fr)_minmax(0,7fr)_minmax(0,3.4fr)] lg:py-20">
        <div className="space-y-5">
          <Logo />
          <p className="max-w-64 text-quiet">{tagline}</p>
          <SocialLinks />
        </div>
        <nav
          aria-label="Rodapé"
          className="grid grid-cols-2 gap-x-6 gap-y-10 sm:auto-cols-fr sm:grid-flow-col sm:grid-cols-none md:max-lg:order-last md:max-lg:col-span-2"
        >
          {navigation.footer.map(({ title, links }, index) => (
            <div key={index} className="max-sm:last:odd:col-span-2 max-sm:last:odd:[&>ul]:columns-2">
              {title && <h2 className="label mb-3 text-accent">{title}</h2>}
              <ul className="gap-x-6">
                {links.map((link, position) => (
                  <li key={position}>
                    <MenuAnchor
                      link={link}
                      className="py-2 leading-snug text-quiet hover:text-strong lg:py-1.5"
                    />
                  </li>
                ))}
              </ul>
            </div>
          ))}
        </nav>
        <div>
          <h2 className="label mb-4 text-accent">Contato</h2>
          <ContactDetails className="text-quiet" />
          <EmergencyLine className="mt-6" />
        </div>
      </div>
      <div className="border-t border-line">
        {/* The padding keeps the last links clear of the chat button. */}
        <div className="column flex flex-wrap items-center justify-between gap-x-8 gap-y-3 py-6 text-xs text-quiet max-[90rem]:pr-24">
          <p>
            © {year} {site.name}. Todos os direitos reservados.
            {cnpj && <span className="whitespace-nowrap"> CNPJ {cnpj}</span>}
          </p>
          <ul className="flex flex-wrap gap-x-6">
            {navigation.legal.map((link, index) => (
              <li key={index}>
                <MenuAnchor link={link} className="py-2 hover:text-strong" />
              </li>
            ))}
          </ul>
        </div>
      </div>
    </footer>
  );
}
