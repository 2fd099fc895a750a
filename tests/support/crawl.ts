import { hrefsOf, type Visit, visit } from './html';

type InternalLink = { from: string; address: string; anchor: string };

/** Follows every link within the site, from the home page on. An address is a path with its query. */
export async function crawl(origin: string) {
  const pages = new Map<string, Visit>();
  const links: InternalLink[] = [];
  const addresses = new Set(['/']);

  for (const from of addresses) {
    const page = await visit(origin, from);
    pages.set(from, page);
    for (const href of page.location ? [page.location] : hrefsOf(page.document)) {
      const url = new URL(href, origin + from);
      if (url.origin !== origin) continue;
      const address = url.pathname + url.search;
      links.push({ from, address, anchor: decodeURIComponent(url.hash.slice(1)) });
      addresses.add(address);
    }
  }
  return { pages, links };
}
