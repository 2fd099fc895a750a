import lighthouse from 'lighthouse';
import type { Browser } from 'playwright-core';
import { launchBrowser } from '../../tests/support/browser';
import { representativePaths } from '../../tests/support/content';
import { freePort, type Site } from '../../tests/support/site';
import { serveEmptyPage } from './empty-page/serve';
import type { Figure } from './figure';
import { median, whole } from './statistics';

const RUNS = 3;
const POINTS_UNDER_EMPTY = 2;
const BLOCKING_MS = 50;
const OTHER_CATEGORIES = ['accessibility', 'best-practices', 'seo'];

/** Lighthouse's default: a mid-range phone on slow 4G, simulated. */
async function audit(url: string, port: number, onlyCategories: string[]) {
  const result = await lighthouse(url, { port, onlyCategories, disableFullPageScreenshot: true });
  if (!result || result.lhr.runtimeError)
    throw new Error(`Lighthouse failed on ${url}: ${result?.lhr.runtimeError?.message}`);
  const { categories, audits, environment } = result.lhr;
  const score = (name: string) => Math.round((categories[name]?.score ?? NaN) * 100);
  const value = (name: string) => audits[name]?.numericValue ?? NaN;
  return {
    performance: score('performance'),
    others: Math.min(...OTHER_CATEGORIES.map(score)),
    paint: value('largest-contentful-paint'),
    shift: value('cumulative-layout-shift'),
    blocking: value('total-blocking-time'),
    speed: environment.benchmarkIndex,
    failed: OTHER_CATEGORIES.flatMap((name) => categories[name]?.auditRefs ?? [])
      .filter(({ id, weight }) => weight > 0 && audits[id]?.score === 0)
      .map(({ id }) => id),
  };
}

/**
 * With no window left, each audit opens a new one, and Chromium then loads its own address bar as a web page. That takes
 * up to a second of CPU from the page being timed. Playwright's pages won't do, since each has a window to itself.
 */
async function keepWindowOpen(browser: Browser) {
  const session = await browser.newBrowserCDPSession();
  await session.send('Target.createTarget', { url: 'about:blank' });
}

type Audit = Awaited<ReturnType<typeof audit>>;
type Runs = [Audit, ...Audit[]];

/**
 * In rounds over all the pages, so that a slow minute of the machine falls on one run of a page and not on all. A first
 * round gives what does not depend on time. It is not timed, since the site then encodes its pictures and opens its
 * database on the cores that the browser needs.
 */
async function auditInRounds(urls: string[], port: number) {
  const runs = new Map<string, Runs>();
  console.log('Untimed round');
  for (const url of urls) runs.set(url, [await audit(url, port, ['performance', ...OTHER_CATEGORIES])]);
  for (let round = 1; round <= RUNS; round++) {
    console.log(`Round ${round} of ${RUNS}`);
    for (const [url, ofPage] of runs) ofPage.push(await audit(url, port, ['performance']));
  }
  return runs;
}

function scoresOf([url, runs]: [string, Runs]) {
  const [first, ...timed] = runs;
  const usual = (name: 'performance' | 'paint' | 'blocking' | 'speed') =>
    median(timed.map((run) => run[name]));
  const page = {
    others: first.others,
    performance: usual('performance'),
    paint: usual('paint'),
    blocking: usual('blocking'),
    speed: usual('speed'),
    shift: Math.max(...runs.map(({ shift }) => shift)),
  };
  console.log(
    `${url}: performance ${page.performance}, largest paint ${whole(page.paint)} ms, blocking ${whole(page.blocking)} ms, shift ${page.shift}; the rest ${page.others} ${first.failed.join(' ')}`,
  );
  console.log(
    `  ${timed.map((run) => `${whole(run.blocking)} ms at CPU index ${whole(run.speed)}`).join('; ')}`,
  );
  return page;
}

type Scores = ReturnType<typeof scoresOf>;

export async function measureLighthouse(site: Site, words?: string[]): Promise<Figure[]> {
  const port = Number(await freePort());
  const emptyPage = await serveEmptyPage();
  const browser = await launchBrowser([`--remote-debugging-port=${port}`]);
  let runs;
  try {
    await keepWindowOpen(browser);
    const paths = await representativePaths(site, words);
    runs = await auditInRounds([emptyPage.origin, ...paths.map((path) => site.origin + path)], port);
  } finally {
    emptyPage.stop();
    await browser.close();
  }
  const [empty, ...pages] = [...runs].map(scoresOf);
  if (!empty) throw new Error('The empty page was not measured');

  const all = (name: keyof Scores) => pages.map((page) => page[name]);
  const least = (name: keyof Scores) => Math.min(...all(name));
  const most = (name: keyof Scores) => Math.max(...all(name));
  return [
    {
      what: `Lighthouse's accessibility, best practices and SEO, ${pages.length} pages`,
      result: `${least('others')} at the lowest`,
      target: '100',
      met: least('others') === 100,
    },
    {
      what: "Lighthouse's performance",
      result: `${least('performance')} to ${most('performance')}, median ${median(all('performance'))}; an empty Remix page, ${empty.performance}; this machine's CPU index, ${whole(median(all('speed')))}`,
      target: `at most ${POINTS_UNDER_EMPTY} under the empty page`,
      met: least('performance') >= empty.performance - POINTS_UNDER_EMPTY,
    },
    {
      what: 'Layout shift; total blocking time',
      result: `${Number(most('shift').toFixed(4))} at most; ${whole(most('blocking'))} ms at most, median ${whole(median(all('blocking')))}; the empty page, ${whole(empty.blocking)}`,
      target: `0; under ${BLOCKING_MS} ms`,
      met: most('shift') === 0 && most('blocking') < BLOCKING_MS,
    },
  ];
}
