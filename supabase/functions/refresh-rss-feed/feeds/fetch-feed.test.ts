import { brotliCompressSync, gzipSync } from 'node:zlib';
import { expect, onTestFinished, test, vi } from 'vitest';
import { serveOnLoopback } from '../../../../tests/support/loopback';
import { fetchFeed } from './fetch-feed.ts';
import { DEADLINE_MS, MAX_FEED_MEGABYTES, MAX_REDIRECTS } from './limits.ts';

const FEED =
  '<rss><channel><title>Fonte</title><item><title>Um</title><link>um</link></item></channel></rss>';
const TOO_MANY_BYTES = MAX_FEED_MEGABYTES * 1024 * 1024 + 1;
const failure = (words) => ({ status: 'failed', error: expect.stringContaining(words) });
const fetchFrom = async (listener) => fetchFeed('/feed', { siteUrl: await serveOnLoopback(listener) });

test('says who is asking, and asks only for what changed', async () => {
  const validators = { etag: 'W/"1"', lastModified: 'Tue, 04 Mar 2025 13:05:00 GMT' };
  const seen = [];
  const siteUrl = await serveOnLoopback(({ headers }, response) => {
    seen.push(headers);
    if (headers['if-none-match'] === validators.etag) return response.writeHead(304).end();
    response.writeHead(200, { etag: validators.etag, 'last-modified': validators.lastModified }).end(FEED);
  });
  expect(await fetchFeed('/', { siteUrl })).toMatchObject({ status: 'read', source: 'Fonte', validators });
  expect(await fetchFeed('/', { siteUrl, validators })).toEqual({ status: 'unchanged' });
  expect(seen[0]['user-agent']).toBe(`NewsFeedReader/1.0 (+${siteUrl})`);
  expect(seen[1]['if-modified-since']).toBe(validators.lastModified);
});

test.each([304, 302, 403, 404, 500])('status %i is a failure that names it', async (status) => {
  expect(await fetchFrom((_request, response) => response.writeHead(status).end())).toEqual(
    failure(`${status}`),
  );
});

test('resolves links against the address that the redirects end at', async () => {
  const result = await fetchFrom(({ url }, response) =>
    url === '/feed' ? response.writeHead(301, { location: '/novo/rss' }).end() : response.end(FEED),
  );
  expect(result.items[0].link).toMatch(/:\d+\/novo\/um$/);
});

test('gives up on a redirect loop', async () => {
  let requests = 0;
  const result = await fetchFrom((_request, response) =>
    response.writeHead(302, { location: `/${++requests}` }).end(),
  );
  expect(result).toEqual(failure('redirects more than'));
  expect(requests).toBe(MAX_REDIRECTS + 1);
});

test("a feed's password goes to its own origin only, and into no result", async () => {
  const seen = [];
  const other = await serveOnLoopback(({ headers }, response) => {
    seen.push(headers.authorization);
    response.end(FEED);
  });
  const siteUrl = await serveOnLoopback(({ url, headers }, response) => {
    seen.push(headers.authorization);
    if (url === '/moved') return response.writeHead(302, { location: other }).end();
    return url === '/feed' ? response.end(FEED) : response.destroy();
  });
  const results = [];
  for (const path of ['/moved', '/feed', '/broken?key=segredo']) {
    results.push(await fetchFeed(siteUrl.replace('//', '//ana:segredo%40@') + path, { siteUrl }));
  }
  expect(results.map(({ status }) => status)).toEqual(['read', 'read', 'failed']);
  expect(seen.slice(0, 2)).toEqual([`Basic ${btoa('ana:segredo@')}`, undefined]);
  expect(JSON.stringify(results)).not.toContain('segredo');
});

test.each([
  ['gzip', gzipSync],
  ['br', brotliCompressSync],
])('reads %s, and limits the size after decompression', async (encoding, compress) => {
  const serve = (body) => (_request, response) =>
    response.writeHead(200, { 'content-encoding': encoding }).end(compress(body));
  expect(await fetchFrom(serve(FEED))).toMatchObject({ status: 'read' });
  expect(await fetchFrom(serve(Buffer.alloc(TOO_MANY_BYTES)))).toEqual(failure('larger than'));
});

test('refuses an oversized feed without waiting for its end, and hangs up', async () => {
  let open = 2;
  for (const begin of [
    (response) => response.writeHead(200, { 'content-length': TOO_MANY_BYTES }).flushHeaders(),
    (response) => response.write(Buffer.alloc(TOO_MANY_BYTES)),
  ]) {
    const result = await fetchFrom((_request, response) => begin(response.on('close', () => open--)));
    expect(result).toEqual(failure('larger than'));
  }
  await expect.poll(() => open).toBe(0);
});

test.each([
  ['never answers', () => {}],
  ['never finishes', (response) => response.write('<rss>')],
])('gives up on a server that %s', async (_name, begin) => {
  const timers = vi.spyOn(globalThis, 'setTimeout');
  onTestFinished(() => timers.mockRestore());
  const result = await fetchFrom((_request, response) => {
    begin(response);
    // Rings the deadline now, to spare the wait.
    const [ring] = timers.mock.calls.find(([, delay]) => delay === DEADLINE_MS);
    setTimeout(ring, 50);
  });
  expect(result).toEqual(failure('did not arrive within 8 seconds'));
});

test('names the cause when the connection breaks', async () => {
  expect(await fetchFrom((_request, response) => response.destroy())).toEqual(failure('closed'));
});

test.each(['', 'example.com/feed', 'file:///feed.xml', 'data:,<rss/>'])(
  'refuses the address "%s"',
  async (url) => {
    expect(await fetchFeed(url, { siteUrl: 'http://localhost' })).toEqual(failure('http or https'));
  },
);
