import { hash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import type { Content, LoadContext } from '../../lib/site-build';
import { sharedUrl } from './cache-key';
import { encodingFor, type Page, readPage, send } from './page';

const MAX_BYTES = 24 * 1024 * 1024;
/** A page's headers, and what the cache spends on holding it. */
const ENTRY_OVERHEAD_BYTES = 3_000;

/** Answers a GET that has none of a visitor's headers, so that nothing of one visitor can be in what another gets. */
type Render = (url: string, context: LoadContext) => Promise<Response>;

/** `page` has the header of a hit already, since copying its headers for each request is slow. */
type Entry = { page: Page; version: number; dataHash?: string };

const asHit = (page: Page): Page => ({ ...page, headers: { ...page.headers, 'cache-status': 'site; hit' } });

/** Runs the loaders. There is no `encodedAs` if their data has the hash of the cached page's, since nothing was drawn. */
async function renderIfChanged(render: Render, url: string, cachedHash: string | undefined) {
  let dataHash: string | undefined;
  const response = await render(url, {
    matchesCachedPage: (data) => (dataHash = hash('sha256', JSON.stringify(data))) === cachedHash,
  });
  return { dataHash, encodedAs: dataHash && dataHash === cachedHash ? undefined : await readPage(response) };
}

/**
 * Documents and loader data, as compressed bytes. A page is reused until the content's version changes. Its loaders then
 * run again, and it is redrawn only if their data changed.
 */
export function createPageCache(content: Pick<Content, 'version'>, render: Render, maxBytes = MAX_BYTES) {
  const entries = new LRUCache<string, Entry>({
    maxSize: maxBytes,
    sizeCalculation: ({ page }, key) => page.body.length + key.length + ENTRY_OVERHEAD_BYTES,
  });
  const rendering = new Map<string, ReturnType<typeof renderIfChanged>>();

  /** A render that began before a change serves those who asked before it, and nobody else. */
  function renderOnce(url: string, version: number, cachedHash: string | undefined) {
    const job = `${version} ${cachedHash} ${url}`;
    const result =
      rendering.get(job) ?? renderIfChanged(render, url, cachedHash).finally(() => rendering.delete(job));
    rendering.set(job, result);
    return result;
  }

  async function fill(url: string, request: IncomingMessage, version: number): Promise<Page | undefined> {
    const encoding = encodingFor(request.headers['accept-encoding']);
    const cached = entries.peek(encoding + url);
    const { dataHash, encodedAs } = await renderOnce(url, version, cached?.dataHash);
    const page = encodedAs ? await encodedAs(encoding) : cached?.page;
    if (page?.etag && content.version() === version)
      entries.set(encoding + url, { page: asHit(page), version, dataHash });
    return page;
  }

  const answerMiss: RequestHandler = (request, response, next) => {
    const [url, version] = [sharedUrl(request), content.version()];
    if (url === undefined || version === undefined) return next();
    fill(url, request, version)
      // A redirect keeps the whole query, and an error page repeats it.
      .then((page) => (page && (page.etag || url === request.url) ? send(page, request, response) : next()))
      .catch(next);
  };

  /** Comes before Express, whose routing alone would cost more than the answer. */
  function answerHit(request: IncomingMessage, response: ServerResponse): boolean {
    const url = sharedUrl(request);
    const entry = url && entries.get(encodingFor(request.headers['accept-encoding']) + url);
    if (!entry || entry.version !== content.version()) return false;
    send(entry.page, request, response);
    return true;
  }

  return { answerHit, answerMiss };
}
