import { hash } from 'node:crypto';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { RequestHandler } from 'express';
import { LRUCache } from 'lru-cache';
import { sharedAddress } from './address';
import { encodingFor, type Page, readPage, send } from './page';

const MAX_BYTES = 24 * 1024 * 1024;
/** A page's headers, and what the cache spends on holding it. */
const ENTRY_OVERHEAD_BYTES = 3_600;
const FROM_CACHE = { 'cache-status': 'site; hit' };

type Headers = Record<string, string>;

/** What the app tells of the content that its pages are made from. */
export type Content = {
  /** Differs after any change of content, and is undefined while a change could go unheard. */
  contentVersion: () => number | undefined;
  /** Names the content that was read for a request with these headers, if it can. */
  listReads: (
    render: (headers: Headers) => Promise<Response>,
  ) => Promise<{ result: Response; reads: string[] | undefined }>;
  /** Whether the changes since a version left all of these alone. */
  areUntouched: (reads: string[], version: number) => boolean;
};

type App = Content & {
  /**
   * Answers a GET that has none of a visitor's headers, so that nothing of one visitor can be in what another gets. It may first show
   * `isDrawn` all that the page would be made from, and need not draw it if the answer is yes.
   */
  render(address: string, isDrawn: (source: unknown) => boolean, headers: Headers): Promise<Response>;
};

/**
 * It is served at its `version`, and for as long as its `reads` are untouched. Later, it saves drawing the page again if
 * the `source` turns out the same.
 */
type Entry = {
  page: Page;
  hit: Page;
  rawHeaders: string[];
  version: number;
  reads?: string[];
  source?: string;
};

async function renderUnlessDrawn(app: App, address: string, drawn: string | undefined) {
  let source: string | undefined;
  const { result: response, reads } = await app.listReads((headers) =>
    app.render(address, (data) => (source = hash('sha256', JSON.stringify(data))) === drawn, headers),
  );
  return { source, reads, pageIn: source && source === drawn ? undefined : await readPage(response) };
}

/** Documents and loader data, as compressed bytes, until their content changes. */
export function createPageCache(app: App, maxBytes = MAX_BYTES) {
  const entries = new LRUCache<string, Entry>({
    maxSize: maxBytes,
    sizeCalculation: ({ page, reads = [] }, key) =>
      page.body.length + key.length + reads.join().length + ENTRY_OVERHEAD_BYTES,
  });
  const rendering = new Map<string, ReturnType<typeof renderUnlessDrawn>>();

  /** A render that began before a change serves those who asked before it, and nobody else. */
  function renderOnce(address: string, version: number, drawn: string | undefined) {
    const job = `${version} ${drawn} ${address}`;
    const render =
      rendering.get(job) ?? renderUnlessDrawn(app, address, drawn).finally(() => rendering.delete(job));
    rendering.set(job, render);
    return render;
  }

  async function fill(address: string, request: IncomingMessage, version: number): Promise<Page | undefined> {
    const encoding = encodingFor(request.headers['accept-encoding']);
    const earlier = entries.peek(encoding + address);
    const { source, reads, pageIn } = await renderOnce(address, version, earlier?.source);
    const page = pageIn ? await pageIn(encoding) : earlier?.page;
    if (page?.etag && app.contentVersion() === version) {
      const hit = { ...page, headers: { ...page.headers, ...FROM_CACHE } };
      const rawHeaders = Object.entries(hit.headers).flat();
      entries.set(encoding + address, { page, hit, rawHeaders, version, reads, source });
    }
    return page;
  }

  const answerMiss: RequestHandler = (request, response, next) => {
    const [address, version] = [sharedAddress(request), app.contentVersion()];
    if (address === undefined || version === undefined) return next();
    fill(address, request, version)
      // A redirect keeps the whole query, and an error page repeats it.
      .then((page) =>
        page && (page.etag || address === request.url) ? send(page, request, response) : next(),
      )
      .catch(next);
  };

  function isCurrent(entry: Entry): boolean {
    const version = app.contentVersion();
    if (version === entry.version) return true;
    if (version === undefined || !entry.reads || !app.areUntouched(entry.reads, entry.version)) return false;
    entry.version = version;
    return true;
  }

  /** Comes before Express, whose routing alone would cost more than the answer. */
  function answerHit(request: IncomingMessage, response: ServerResponse): boolean {
    const address = sharedAddress(request);
    const entry = address && entries.get(encodingFor(request.headers['accept-encoding']) + address);
    if (!entry || !isCurrent(entry)) return false;
    send(entry.hit, request, response, entry.rawHeaders);
    return true;
  }

  return { answerHit, answerMiss };
}
