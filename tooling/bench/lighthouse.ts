import { representativePaths } from '../../tests/support/content';
import { freePort, type Site } from '../../tests/support/site';
import { audit, OTHER_CATEGORIES, type Report } from './audit';
import { launchTimedBrowser } from './browser';
import type { Figure } from './figure';
import { median, whole } from './statistics';

const RUNS = 3;
const LEAST_PERFORMANCE = 97;

type Page = { url: string; untimed: Report; timed: Report[] };

/**
 * In rounds over all the pages, so that a slow minute of the machine falls on one run of a page and not on all. A first
 * round gives what does not depend on time. It is not timed, since the site then encodes its pictures and opens its
 * database on the cores that the browser needs.
 */
async function auditInRounds(urls: string[], port: number): Promise<Page[]> {
  const pages: Page[] = [];
  console.log('Untimed round');
  for (const url of urls)
    pages.push({ url, untimed: await audit(url, port, ['performance', ...OTHER_CATEGORIES]), timed: [] });
  for (let round = 1; round <= RUNS; round++) {
    console.log(`Round ${round} of ${RUNS}`);
    for (const page of pages) page.timed.push(await audit(page.url, port, ['performance']));
  }
  return pages;
}

const usual = ({ timed }: Page, name: 'performance' | 'paint' | 'blocking' | 'speed') =>
  median(timed.map((run) => run[name]));

const worstShift = ({ untimed, timed }: Page) => Math.max(...[untimed, ...timed].map(({ shift }) => shift));

function print(page: Page) {
  const { others, failed } = page.untimed;
  const times = `largest paint ${whole(usual(page, 'paint'))} ms, blocking ${whole(usual(page, 'blocking'))} ms`;
  const rest = `shift ${worstShift(page)}; the rest ${others} ${failed.join(' ')}`;
  console.log(`${page.url}: performance ${usual(page, 'performance')}, ${times}; ${rest}`);
}

export async function measureLighthouse(site: Site, words?: string[]): Promise<Figure[]> {
  const port = Number(await freePort());
  const urls = (await representativePaths(site, words)).map((path) => site.origin + path);
  const browser = await launchTimedBrowser(port);
  const pages = await auditInRounds(urls, port).finally(() => browser.close());
  pages.forEach(print);

  const scores = pages.map((page) => usual(page, 'performance'));
  const others = Math.min(...pages.map(({ untimed }) => untimed.others));
  const shift = Math.max(...pages.map(worstShift));
  const speed = median(pages.map((page) => usual(page, 'speed')));
  return [
    {
      what: `Lighthouse's performance, ${pages.length} pages, at a CPU index of ${whole(speed)}`,
      result: `${Math.min(...scores)} to ${Math.max(...scores)}, median ${median(scores)}`,
      target: `${LEAST_PERFORMANCE} or more`,
      met: Math.min(...scores) >= LEAST_PERFORMANCE,
    },
    {
      what: "Lighthouse's accessibility, best practices and SEO",
      result: `${others} at the lowest`,
      target: '100',
      met: others === 100,
    },
    { what: 'Layout shift', result: `${Number(shift.toFixed(4))} at most`, target: '0', met: shift === 0 },
  ];
}
