import { once } from 'node:events';
import { get, type IncomingMessage } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';
import { LEAD_PATHS } from '../../lib/paths';
import type { Site } from '../../tests/support/site';
import { editorHeaders } from '../../tests/support/studio';
import type { Figure } from './figure';
import { addLeads, addLongPost, multiply } from './large-site';
import { AS_A_BROWSER, read } from './load';
import { timed, whole } from './statistics';
import { recordSearches, type Search } from './studio-searches';

const DOCUMENTS = { post: 2_000, page: 500, redirect: 3_000 };
const LONG_POST_BYTES = 1_000_000;
const VERSIONS = 30;
const SAVES = 110;
const LEADS = 50_000;
const ROUNDS = 3;
const REST_MS = 2_000;
const POLL_MS = 5;
const SEARCH_LIMIT_MS = 1_500;
const WAIT_LIMIT_MS = 100;
/** An open form asks for its history this many times at once. */
const HISTORY_READERS = 3;

/** Gives the size of the answer. */
type Download = (url: string, body?: string | null) => Promise<number>;

async function asEditor(site: Site): Promise<Download> {
  const headers = { ...AS_A_BROWSER, ...(await editorHeaders(site)), 'Content-Type': 'application/json' };
  return async (url, body) => {
    const response = await fetch(url, { method: body ? 'POST' : 'GET', body, headers });
    if (!response.ok) throw new Error(`${new URL(url).pathname} answered ${response.status}`);
    return (await response.blob()).size;
  };
}

/** To the last byte. `fetch` would also decompress it, behind the editor's downloads in this process's thread pool. */
async function receive(url: string): Promise<IncomingMessage> {
  const response = await new Promise<IncomingMessage>((resolve, reject) =>
    get(url, { headers: AS_A_BROWSER }, resolve).on('error', reject),
  );
  await once(response.resume(), 'end');
  return response;
}

/** The longest that the cached home page takes while `work` is done, round after round. */
async function waitDuring({ origin }: Site, what: string, work: () => Promise<unknown>): Promise<Figure> {
  await read(origin);
  const waits: number[] = [];
  let isWorking = true;
  async function visit() {
    while (isWorking) {
      const start = performance.now();
      const { headers } = await receive(origin);
      // Once a minute the site may empty its cache, and the page is then drawn anew.
      if (headers['cache-status']?.includes('hit')) waits.push(performance.now() - start);
      await delay(POLL_MS);
    }
  }
  async function repeat() {
    for (let round = 0; round < ROUNDS; round++) await work();
  }
  await Promise.all([visit(), repeat().finally(() => (isWorking = false))]);
  if (waits.length === 0) throw new Error(`The home page was never cached during ${what}.`);
  return {
    what: `Longest wait for a cached page, during ${what}`,
    result: `${whole(Math.max(...waits))} ms, of ${whole(waits.length)} visits`,
    target: `at most ${WAIT_LIMIT_MS} ms`,
    met: Math.max(...waits) <= WAIT_LIMIT_MS,
  };
}

async function measured(what: string, download: () => Promise<number>): Promise<number> {
  let bytes = 0;
  const ms = await timed(async () => (bytes = await download()));
  console.log(`  ${what}: ${whole(bytes / 1000)} kB in ${whole(ms)} ms`);
  return ms;
}

async function measureSearches(site: Site, searches: Search[], download: Download): Promise<Figure[]> {
  // The Studio's first queries, on opening, make the lake read its documents.
  await measured('The first query', () => download(`${site.origin}/v1/data/query/production?query=count(*)`));
  const times: number[] = [];
  const wait = await waitDuring(site, "the Studio's searches", async () => {
    for (const { what, url, body } of searches) times.push(await measured(what, () => download(url, body)));
  });
  const search = {
    what: `The Studio's search, ${times.length} times`,
    result: `${whole(Math.min(...times))} to ${whole(Math.max(...times))} ms`,
    target: `within ${whole(SEARCH_LIMIT_MS)} ms`,
    met: Math.max(...times) <= SEARCH_LIMIT_MS,
  };
  return [search, wait];
}

async function measureHistory(site: Site, download: Download): Promise<Figure> {
  const publishedId = await addLongPost(site, LONG_POST_BYTES);
  const ids = { publishedId, draftId: `drafts.${publishedId}` };
  const save = (title: string) =>
    site.client.action({ actionType: 'sanity.action.document.edit', ...ids, patch: { set: { title } } });
  for (let version = 0; version < VERSIONS; version++) {
    await save(`Versão ${version}`);
    await site.client.action({ actionType: 'sanity.action.document.publish', ...ids });
  }
  for (let count = 0; count < SAVES; count++) await save(`Rascunho ${count}`);

  const url = `${site.origin}/v1/data/history/production/transactions/${publishedId},${ids.draftId}?reverse=true&limit=50`;
  return waitDuring(site, "a 1 MB post's history", () =>
    Promise.all(Array.from({ length: HISTORY_READERS }, () => measured('History', () => download(url)))),
  );
}

async function measureCsv(site: Site, download: Download): Promise<Figure> {
  await addLeads(site, LEADS);
  return waitDuring(site, `a CSV of ${whole(LEADS)} leads`, () =>
    measured('CSV', () => download(site.origin + LEAD_PATHS.csv)),
  );
}

/** What editors' heaviest requests cost them, and cost a visitor, on a large site. */
export async function measureEditors(site: Site): Promise<Figure[]> {
  const searches = await recordSearches(site);
  for (const [type, total] of Object.entries(DOCUMENTS)) await multiply(site, type, total);
  await site.restart();
  // This waits for the index of the site's own search, which is built after each start.
  await read(`${site.origin}/busca?q=acesso`);
  const download = await asEditor(site);
  const { what, result } = await waitDuring(site, 'a rest', () => delay(REST_MS));
  console.log(`  ${what}: ${result}`);
  return [
    ...(await measureSearches(site, searches, download)),
    await measureHistory(site, download),
    await measureCsv(site, download),
  ];
}
