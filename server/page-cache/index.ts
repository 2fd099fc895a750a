import type { IncomingMessage, ServerResponse } from 'node:http';
import type { RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import { sharedAddress } from './address';
import { encodingFor, type Page, readPage, send } from './page';

const MAX_BYTES = 24 * 1024 * 1024;
/** A page's headers, and what the cache spends on holding it. */
const ENTRY_OVERHEAD_BYTES = 3_000;
const FROM_CACHE = { 'cache-status': 'site; hit' };

type App = {
  /** Answers a GET that has no headers, so that nothing of one visitor can be in what another gets. */
  render(address: string): Promise<Response>;
  /** Differs after any change of content, and is undefined while a change could go unheard. */
  contentVersion(): number | undefined;
};

/** Documents and loader data, as compressed bytes, until the content changes. */
export function createPageCache(app: App, maxBytes = MAX_BYTES) {
  const pages = new LRUCache<string, Page>({
    maxSize: maxBytes,
    sizeCalculation: ({ body }, key) => body.length + key.length + ENTRY_OVERHEAD_BYTES,
  });
  let rendering = new Map<string, ReturnType<typeof readPage>>();
  let heldVersion: number | undefined;

  function currentVersion() {
    const version = app.contentVersion();
    if (version !== heldVersion) {
      heldVersion = version;
      pages.clear();
      // A render that began before the change serves those who asked before it, and nobody else.
      rendering = new Map();
    }
    return version;
  }

  async function fill(address: string, request: IncomingMessage, version: number): Promise<Page> {
    const renders = rendering;
    const isFirst = !renders.has(address);
    const render = renders.get(address) ?? app.render(address).then(readPage);
    renders.set(address, render);
    try {
      const encoding = encodingFor(request.headers['accept-encoding']);
      const page = await (await render)(encoding);
      if (page.etag && currentVersion() === version)
        pages.set(encoding + address, { ...page, headers: { ...page.headers, ...FROM_CACHE } });
      return page;
    } finally {
      if (isFirst) renders.delete(address);
    }
  }

  const answerMiss: RequestHandler = (request, response, next) => {
    const [address, version] = [sharedAddress(request), currentVersion()];
    if (address === undefined || version === undefined) return next();
    fill(address, request, version)
      // A redirect keeps the whole query, and an error page repeats it.
      .then((page) => (page.etag || address === request.url ? send(page, request, response) : next()))
      .catch(next);
  };

  /** Comes before Express, whose routing alone would cost more than the answer. */
  function answerHit(request: IncomingMessage, response: ServerResponse): boolean {
    const address = currentVersion() === undefined ? undefined : sharedAddress(request);
    const page = address && pages.get(encodingFor(request.headers['accept-encoding']) + address);
    if (page) send(page, request, response);
    return Boolean(page);
  }

  return { answerHit, answerMiss };
}
