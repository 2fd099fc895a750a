import { execFileSync } from 'node:child_process';
import { NEWS_PATH } from '../../lib/paths';
import type { Site } from '../../tests/support/site';
import type { Figure } from './figure';
import { AS_A_BROWSER, putLoad, read } from './load';
import { cachedPaths } from './publishing';
import { whole } from './statistics';

const LOAD_SECONDS = 10;
const CALLERS = 8;
const STEPS = 5;
const URLS_A_STEP = 20_000;

/** The resident memory of the site's process and of its children, in MB. */
function residentMb({ pid }: Site): number {
  const rows = execFileSync('ps', ['-A', '-o', 'pid=,ppid=,rss='], { encoding: 'utf8' }).trim().split('\n');
  return rows
    .map((row) => row.trim().split(/\s+/).map(Number))
    .filter(([own, parent]) => own === pid() || parent === pid())
    .reduce((sum, [, , kibibytes = 0]) => sum + (kibibytes * 1024) / 1e6, 0);
}

/** One in twenty is a document, one a missing page, which also adds two queries, and the rest are loader data. */
function urlOf(number: number): string {
  if (number % 20 === 0) return `/solucoes?n=${number}`;
  return number % 20 === 1 ? `/ausente-${number}` : `/solucoes?n=${number}&_data=routes%2F%24`;
}

async function acrossDistinctUrls(site: Site): Promise<Figure> {
  let asked = 0;
  const readings = [];
  for (let step = 1; step <= STEPS; step++) {
    const caller = async () => {
      while (asked < step * URLS_A_STEP) {
        const response = await fetch(site.origin + urlOf(asked++), { headers: AS_A_BROWSER });
        await response.arrayBuffer();
        if (response.status >= 500) throw new Error(`${response.url} answered ${response.status}`);
      }
    };
    await Promise.all(Array.from({ length: CALLERS }, caller));
    readings.push(residentMb(site));
    console.log(`${whole(step * URLS_A_STEP)} URLs: ${whole(residentMb(site))} MB`);
  }
  return {
    what: `Memory at each ${whole(URLS_A_STEP)} of ${whole(STEPS * URLS_A_STEP)} distinct URLs`,
    result: `${readings.map(whole).join(', ')} MB`,
  };
}

export async function measureMemory(site: Site): Promise<Figure[]> {
  const paths = await cachedPaths(site);
  async function afterLoad(when: string): Promise<Figure> {
    await putLoad(site.origin, paths, LOAD_SECONDS);
    const used = residentMb(site);
    console.log(`After load, ${when}: ${whole(used)} MB`);
    return {
      what: `Memory after load, ${when}`,
      result: `${whole(used)} MB`,
    };
  }

  const before = await afterLoad('before Supabase opens');
  await fetch(site.origin + NEWS_PATH, { method: 'POST' }).then((response) => response.text());
  await read(site.origin + NEWS_PATH);
  const after = await afterLoad('with Supabase open');
  await site.restart();
  return [before, after, await acrossDistinctUrls(site)];
}
