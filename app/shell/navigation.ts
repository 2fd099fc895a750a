import { type CmsAction, contactHref, hrefOf, resolveActions } from '~/cms/links';
import type { Company } from '~/content/settings-query';
import type { NavigationQueryResult } from '~/content/types.generated';

export type MenuLink = { label: string; href: string; description?: string | null };
export type LinkGroup = { title?: string | null; links: MenuLink[] };
export type MenuItem = { title: string; href?: string; mega: boolean; groups: LinkGroup[] };
export type Navigation = { menu: MenuItem[]; contact: MenuLink; footer: LinkGroup[]; legal: MenuLink[] };

type StoredGroup = { title: string | null; links: CmsAction[] | null };

/** The menus with their addresses worked out. Links that lead nowhere, and groups left empty by that, are dropped. */
export function resolveNavigation(stored: NavigationQueryResult, company: Company): Navigation {
  const filled = (groups: LinkGroup[]) => groups.filter(({ links }) => links.length);
  const resolveGroups = (groups: StoredGroup[] | null | undefined) =>
    filled((groups ?? []).map(({ title, links }) => ({ title, links: resolveActions(links, company) })));

  const menu = (stored?.menu ?? []).flatMap(({ title, link, megaMenu, children, groups }) => {
    const links = (children ?? []).flatMap((child) => {
      const href = hrefOf(child.link, company);
      return href && child.title ? [{ label: child.title, description: child.description, href }] : [];
    });
    const item = {
      href: hrefOf(link, company),
      mega: Boolean(megaMenu),
      groups: megaMenu ? resolveGroups(groups) : filled([{ links }]),
    };
    return title && (item.href || item.groups.length) ? [{ title, ...item }] : [];
  });

  const [contact = { label: 'Fale Conosco', href: contactHref() }] = resolveActions(
    [stored?.contactAction ?? null],
    company,
  );
  return {
    menu,
    contact,
    footer: resolveGroups(stored?.footer),
    legal: resolveActions(stored?.legal, company),
  };
}

/** Whether the page at `pathname` is one of the item's, or lies in a top-level folder that they share. */
export function isCurrentSection({ href, groups }: MenuItem, pathname: string): boolean {
  const folder = (path: string) => path.split(/[/?#]/)[1];
  const hrefs = [href, ...groups.flatMap(({ links }) => links.map((link) => link.href))];
  return hrefs.some((candidate) => candidate?.startsWith('/') && folder(candidate) === folder(pathname));
}

/** The site's own pages that the header and the footer lead to. */
export function pathsOf({ menu, contact, footer, legal }: Navigation): string[] {
  const groups = [...menu.flatMap((item) => item.groups), ...footer];
  const links = [...menu, contact, ...legal, ...groups.flatMap((group) => group.links)];
  return links.flatMap(({ href }) => /^\/(?!\/)[^?#]*/.exec(href ?? '') ?? []);
}
