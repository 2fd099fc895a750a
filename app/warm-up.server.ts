import { setTimeout as delay } from 'node:timers/promises';
import pLimit from 'p-limit';
import { CALENDAR_PATH, listingPaths } from '../schemas/vocabularies/paths';
import { loadCompany, loadContent, PUBLIC } from './cms/content.server';
import { siteSpares } from './cms/media/spares.server';
import { isUnavailable } from './cms/outage/unavailable';
import { isDatasetDown, remoteContent } from './cms/published.server';
import { chatQuery } from './features/chat/query';
import * as library from './features/library/library.server';
import { loadPage } from './features/page/page.server';
import { currentIndex } from './features/search/search.server';
import { log } from './log.server';
import { getSettings } from './settings.server';
import { pathsOf, resolveNavigation } from './shell/navigation';
import { navigationQuery } from './shell/query';

const PAGES_AT_ONCE = 3;
const RETRY_MS = 1_000;
/** A request that was waiting for the start is answered before the index takes the thread. A search builds it at once. */
const INDEX_AFTER_MS = 1_000;
/** Images that are slow to come must not keep a first start from being ready. */
const IMAGES_DEADLINE_MS = 20_000;

const LIBRARY = [
  [listingPaths.post, library.loadPosts, library.loadPost],
  [listingPaths.report, library.loadReports, library.loadReport],
  [listingPaths.guide, library.loadGuides, library.loadGuide],
  [listingPaths.course, library.loadCourses, library.loadCourse],
] as const;

/** The content of a route, and not its loader, which for the news would open Supabase. */
function contentLoaderFor(path: string): (request: Request) => Promise<unknown> {
  if (path === CALENDAR_PATH) return library.loadCourseList;
  for (const [listing, loadListing, loadDocument] of LIBRARY) {
    if (path === listing) return loadListing;
    if (path.startsWith(`${listing}/`)) return loadDocument;
  }
  return loadPage;
}

async function readPage(path: string) {
  try {
    await contentLoaderFor(path)(new Request(new URL(path, getSettings().siteUrl)));
  } catch (thrown) {
    // A redirect and a 404 are answers.
    if (!(thrown instanceof Response) || isUnavailable(thrown)) throw thrown;
  }
}

async function readNavigationPages(): Promise<number> {
  const [company, navigation] = await Promise.all([
    loadCompany(PUBLIC),
    loadContent(PUBLIC, navigationQuery),
    loadContent(PUBLIC, chatQuery),
  ]);
  const paths = new Set(['/', ...pathsOf(resolveNavigation(navigation, company))]);
  const limit = pLimit(PAGES_AT_ONCE);
  await Promise.all([...paths].map((path) => limit(readPage, path)));
  return paths.size;
}

async function warmUp() {
  for (; ; await delay(RETRY_MS, undefined, { ref: false })) {
    if (isDatasetDown()) continue;
    try {
      const pages = await readNavigationPages();
      await currentIndex(PUBLIC);
      if (isDatasetDown()) continue;
      await Promise.race([siteSpares()?.settled(), delay(IMAGES_DEADLINE_MS, undefined, { ref: false })]);
      return log.info({ pages }, "The navigation's pages are kept against an outage");
    } catch (err) {
      if (!isUnavailable(err)) return log.error({ err }, "The navigation's pages could not be read");
    }
  }
}

declare global {
  /** Vite evaluates this module again on a hot reload. */
  var firstWarmUp: { pending: boolean } | undefined;
}

/**
 * Builds the search index, which takes seconds for thousands of posts. For a dataset that can be down, it first reads every
 * page of the header and the footer, so that an outage finds a last good copy of each.
 */
export async function startWarmUp(): Promise<void> {
  if (globalThis.firstWarmUp) return;
  const remote = remoteContent();
  const state = { pending: Boolean(remote) };
  globalThis.firstWarmUp = state;
  if (!remote) {
    await delay(INDEX_AFTER_MS, undefined, { ref: false });
    return void currentIndex(PUBLIC).catch((err) => log.warn({ err }, 'The search index was not built'));
  }
  state.pending = !(await remote.hasCopies());
  await warmUp();
  state.pending = false;
}

/** Whether this DATA_DIR is still getting its first copies. */
export const isWarmingUp = () => Boolean(globalThis.firstWarmUp?.pending);
