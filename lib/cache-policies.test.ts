import { describe, expect, test } from 'vitest';
import { CACHE, cacheHeaders, CDN_CACHE_CONTROL } from './cache-policies';

const [HOUR, DAY] = [3600, 86_400];

/** For how many seconds a CDN answers without asking, and for how many more while the site is down. */
type Keeping = { fresh: number; whileDown: number } | 'not stored';

function directivesOf(header = '') {
  const pairs = header.split(', ').map((directive) => directive.split('='));
  return new Map(pairs.map(([name, seconds]) => [name, Number(seconds)]));
}

/** developers.cloudflare.com/cache/concepts/cache-control and /cdn-cache-control */
function cloudflare(headers: Record<string, string>): Keeping {
  const said = directivesOf(headers[CDN_CACHE_CONTROL] ?? headers['Cache-Control']);
  if (said.has('private') || said.has('no-store')) return 'not stored';
  const forbidsStale = ['s-maxage', 'no-cache', 'must-revalidate', 'proxy-revalidate'].some((name) =>
    said.has(name),
  );
  return {
    fresh: said.has('no-cache') ? 0 : (said.get('s-maxage') ?? said.get('max-age') ?? 2 * HOUR),
    whileDown: forbidsStale ? 0 : (said.get('stale-if-error') ?? 0),
  };
}

/** fastly.com/documentation/guides/full-site-delivery/caching/about-cache-control-headers: `no-cache` and `no-store` count for nothing. */
function fastly(headers: Record<string, string>): Keeping {
  const said = directivesOf(headers['Cache-Control']);
  if (said.has('private')) return 'not stored';
  return {
    fresh: said.get('s-maxage') ?? said.get('max-age') ?? HOUR,
    whileDown: said.get('stale-if-error') ?? 0,
  };
}

const SHARED = { fresh: 10, whileDown: DAY };
const ALWAYS_ASKS = { fresh: 0, whileDown: 0 };

const PROMISED: Record<string, Keeping> = {
  content: SHARED,
  prefetched: SHARED,
  image: SHARED,
  download: ALWAYS_ASKS,
  revalidated: ALWAYS_ASKS,
  never: 'not stored',
  private: 'not stored',
} satisfies Record<keyof typeof CACHE, Keeping>;

describe.each(Object.entries(CACHE))('the policy "%s"', (name, policy) => {
  test('keeps its promise on Cloudflare', () => {
    expect(cloudflare(cacheHeaders(policy))).toEqual(PROMISED[name]);
  });

  test('keeps its promise on Fastly', () => {
    expect(fastly(cacheHeaders(policy))).toEqual(PROMISED[name]);
  });

  test('has no-transform, which turns our own compression off, only if it is for downloads', () => {
    expect(directivesOf(policy).has('no-transform')).toBe(name === 'download');
  });
});
