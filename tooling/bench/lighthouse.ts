import { representativePaths } from '../../tests/support/content';
import { freePort, type Site } from '../../tests/support/site';
import { audit, OTHER_CATEGORIES, type Report } from './audit';
import { launchTimedBrowser } from './browser';
import { serveEmptyPage } from './empty-page/serve';
import type { Figure } from './figure';
import { slowdownFor } from './slowdown';
import { median, whole } from './statistics';

const RUNS = 3;
const POINTS_UNDER_EMPTY = 2;
const BLOCKING_MS = 50;

type Profile = 'standard' | 'calibrated';
type Page = { url: string; untimed: Report } & Record<Profile, Report[]>;

/**
 * In rounds over all the pages, so that a slow minute of the machine falls on one run of a page and not on all. A first
 * round gives what does not depend on time. It is not timed, since the site then encodes its pictures and opens its
 * database on the cores that the browser needs.
 */
async function auditInRounds(urls: string[], port: number) {
  const pages: Page[] = [];
  console.log('Untimed round');
  for (const url of urls) {
    const { report } = await audit(url, port, ['performance', ...OTHER_CATEGORIES]);
    pages.push({ url, untimed: report, standard: [], calibrated: [] });
  }
  const slowdown = slowdownFor(median(pages.map(({ untimed }) => untimed.speed)));
  for (let round = 1; round <= RUNS; round++) {
    console.log(`Round ${round} of ${RUNS}`);
    for (const page of pages) {
      const { report, slowedBy } = await audit(page.url, port, ['performance']);
      page.standard.push(report);
      page.calibrated.push(await slowedBy(slowdown));
    }
  }
  return { pages, slowdown };
}

const usual = (runs: Report[], name: 'performance' | 'paint' | 'blocking' | 'speed') =>
  median(runs.map((run) => run[name]));

const worstShift = ({ untimed, standard }: Page) =>
  Math.max(...[untimed, ...standard].map(({ shift }) => shift));

function print(page: Page) {
  const times = (runs: Report[]) =>
    `performance ${usual(runs, 'performance')}, largest paint ${whole(usual(runs, 'paint'))} ms, blocking ${runs.map((run) => whole(run.blocking)).join(', ')} ms`;
  const { others, failed } = page.untimed;
  console.log(`${page.url}: shift ${worstShift(page)}; the rest ${others} ${failed.join(' ')}`);
  console.log(`  ${times(page.standard)}; CPU index ${whole(usual(page.standard, 'speed'))}`);
  console.log(`  calibrated: ${times(page.calibrated)}`);
}

function timedFigures(profile: Profile, label: string, empty: Page, pages: Page[]): Figure[] {
  const scores = pages.map((page) => usual(page[profile], 'performance'));
  const blocking = pages.map((page) => usual(page[profile], 'blocking'));
  const emptyScore = usual(empty[profile], 'performance');
  return [
    {
      what: `Lighthouse's performance, ${label}`,
      result: `${Math.min(...scores)} to ${Math.max(...scores)}, median ${median(scores)}; an empty Remix page, ${emptyScore}`,
      target: `at most ${POINTS_UNDER_EMPTY} under the empty page`,
      met: Math.min(...scores) >= emptyScore - POINTS_UNDER_EMPTY,
    },
    {
      what: `Total blocking time, ${label}`,
      result: `${whole(Math.max(...blocking))} ms at most, median ${whole(median(blocking))}; the empty page, ${whole(usual(empty[profile], 'blocking'))}`,
      target: `under ${BLOCKING_MS} ms`,
      met: Math.max(...blocking) < BLOCKING_MS,
    },
  ];
}

export async function measureLighthouse(site: Site, words?: string[]): Promise<Figure[]> {
  const port = Number(await freePort());
  const emptyPage = await serveEmptyPage();
  const browser = await launchTimedBrowser(port);
  let audited;
  try {
    const paths = await representativePaths(site, words);
    audited = await auditInRounds([emptyPage.origin, ...paths.map((path) => site.origin + path)], port);
  } finally {
    emptyPage.stop();
    await browser.close();
  }
  audited.pages.forEach(print);
  const [empty, ...pages] = audited.pages;
  if (!empty) throw new Error('The empty page was not measured');

  const others = Math.min(...pages.map(({ untimed }) => untimed.others));
  const shift = Math.max(...pages.map(worstShift));
  const speed = median(pages.map(({ standard }) => usual(standard, 'speed')));
  return [
    {
      what: `Lighthouse's accessibility, best practices and SEO, ${pages.length} pages`,
      result: `${others} at the lowest`,
      target: '100',
      met: others === 100,
    },
    { what: 'Layout shift', result: `${Number(shift.toFixed(4))} at most`, target: '0', met: shift === 0 },
    ...timedFigures('standard', `at a CPU index of ${whole(speed)}`, empty, pages),
    ...timedFigures('calibrated', `calibrated to a slowdown of ${audited.slowdown}`, empty, pages),
  ];
}
