const WHILE_DOWN = 'stale-if-error=86400';

/** Every `Cache-Control` that the app's routes send. */
export const CACHE = {
  /** The same for every visitor. A browser asks again each time, a CDN after 10 seconds, and our server keeps it until its content changes. */
  content: `public, max-age=0, s-maxage=10, ${WHILE_DOWN}`,
  /** Content fetched as a link is pointed at, which must still be fresh at the click. */
  prefetched: `public, max-age=10, ${WHILE_DOWN}`,
  /** Its address changes whenever it does, so a browser keeps it. A CDN asks after 10 seconds whether it was deleted. */
  image: `public, max-age=31536000, immutable, s-maxage=10, ${WHILE_DOWN}`,
  /** Nobody hands it over without asking whether it was deleted. Compressing it would move its byte ranges. */
  download: 'no-cache, no-transform',
  /** May be kept, but never used without asking. */
  revalidated: 'no-cache',
  never: 'no-store',
  /** For one editor's eyes. */
  private: 'private, no-store',
};

export const NO_STORE = { 'Cache-Control': CACHE.never };

/** The policy of content, given the request's `Sec-Purpose`. */
export const contentPolicy = (purpose: unknown) =>
  purpose === 'prefetch' ? CACHE.prefetched : CACHE.content;
