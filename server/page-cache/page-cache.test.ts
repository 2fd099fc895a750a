import { randomBytes } from 'node:crypto';
import { createServer, get as getAsWritten } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import express from 'express';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { CACHE } from '../../lib/cache-policies';
import { listenOnLoopback } from '../listen';
import { createPageCache } from '.';
import { withoutTracking } from './cache-key';
import { encodingFor } from './page';

const MAX_BYTES = 50_000;
let server, origin, version, render, arrived;

const page = (text, { status = 200, policy = CACHE.content } = {}) =>
  new Response(text, { status, headers: { 'Cache-Control': policy, 'Content-Security-Policy': 'own' } });
const get = (path, headers) => fetch(origin + path, { headers, redirect: 'manual' });
const textAt = async (path, headers) => (await get(path, headers)).text();

function held() {
  let release;
  const answer = new Promise((resolve) => (release = resolve));
  render.mockReturnValueOnce(answer);
  return release;
}

beforeEach(async () => {
  [version, arrived] = [1, 0];
  render = vi.fn(async (url) => page(`${url} at ${version}`));
  const cache = createPageCache({ version: () => version }, render, MAX_BYTES);
  const app = express().use(cache.answerMiss, (request, response) => response.send(`passed ${request.url}`));
  server = createServer((request, response) => {
    if (!cache.answerHit(request, response)) app(request, response);
    arrived += 1;
  });
  origin = await listenOnLoopback(server);
});
afterEach(() => server.close().closeAllConnections());

it('renders once for many simultaneous misses, whatever encoding each takes', async () => {
  const release = held();
  const encodings = Array.from({ length: 30 }, (_, index) => ['br', 'gzip', 'identity'][index % 3]);
  const answers = encodings.map((name) => get('/a', { 'Accept-Encoding': name }));
  await expect.poll(() => arrived).toBe(30);
  release(page('uma vez'));
  for (const [index, answer] of (await Promise.all(answers)).entries()) {
    expect(answer.headers.get('Content-Encoding') ?? 'identity').toBe(encodings[index]);
    expect(await answer.text()).toBe('uma vez');
  }
  expect((await get('/a')).headers.get('Cache-Status')).toBe('site; hit');
  expect(render).toHaveBeenCalledTimes(1);
});

it('neither keeps nor shares a render that a change overtook', async () => {
  const release = held();
  const early = textAt('/a');
  await expect.poll(() => arrived).toBe(1);
  version = 2;
  expect(await textAt('/a')).toBe('/a at 2');
  release(page('/a at 1'));
  expect([await early, await textAt('/a')]).toEqual(['/a at 1', '/a at 2']);
});

it('draws a page again after a change only if its data differs, for each encoding that it holds', async () => {
  let source = 'um';
  const draw = vi.fn(() => page(source));
  render.mockImplementation(async (_url, { matchesCachedPage }) =>
    matchesCachedPage(source) ? new Response() : draw(),
  );
  const inEach = (...names) => Promise.all(names.map((name) => textAt('/a', { 'Accept-Encoding': name })));
  await inEach('br');
  version = 2;
  expect(await inEach('br')).toEqual(['um']);
  expect(draw).toHaveBeenCalledTimes(1);
  version = 3;
  expect(await inEach('br', 'gzip')).toEqual(['um', 'um']);
  [version, source] = [4, 'dois'];
  expect(await inEach('br', 'gzip')).toEqual(['dois', 'dois']);
});

it('stands aside while a change could go unheard, and comes back with nothing stale', async () => {
  await get('/a');
  version = undefined;
  expect(await textAt('/a')).toBe('passed /a');
  version = 2;
  expect(await textAt('/a')).toBe('/a at 2');
});

it("answers 304 with the page's own headers, also after a change that left it the same", async () => {
  render.mockImplementation(async () => page('igual'));
  const ETag = (await get('/a')).headers.get('ETag');
  for (version of [1, 2]) {
    const { status, headers } = await get('/a', { 'If-None-Match': `"other", ${ETag}` });
    expect([status, headers.get('Content-Security-Policy'), headers.get('ETag')]).toEqual([304, 'own', ETag]);
  }
  expect((await get('/a', { 'If-None-Match': '"other"' })).status).toBe(200);
});

it('lets a browser keep what it prefetched, and no other answer', async () => {
  expect((await get('/a', { 'Sec-Purpose': 'prefetch' })).headers.get('Cache-Control')).toBe(
    CACHE.prefetched,
  );
  expect((await get('/a')).headers.get('Cache-Control')).toBe(CACHE.content);
});

it.each([
  ['an error', { status: 500 }],
  ['a missing page', { status: 404 }],
  ['an answer with another policy', { policy: CACHE.never }],
])('does not keep %s', async (_name, options) => {
  render.mockResolvedValueOnce(page('primeira', options));
  expect([await textAt('/a'), await textAt('/a')]).toEqual(['primeira', '/a at 1']);
});

it('recovers from a render that throws', async () => {
  render.mockRejectedValueOnce(new Error('broken'));
  expect([(await get('/a')).status, await textAt('/a')]).toEqual([500, '/a at 1']);
});

it.each([
  [{ Cookie: 'a=1; preview=x' }, 'passed /a'],
  [{ Cookie: 'studio-session=x' }, 'passed /a'],
  [{ Cookie: '__Host-studio-session=x' }, 'passed /a'],
  [{ Authorization: 'Bearer x' }, 'passed /a'],
  [{ Cookie: '__cf_bm=1; not-preview=1' }, '/a at 1'],
])('answers a request that has %j with "%s"', async (headers, text) => {
  await get('/a');
  expect(await textAt('/a', headers)).toBe(text);
});

it.each(['/./media/a', '/a/../media/a', '/a/%2E%2e/media/a', '/media\\a', '/healthz#a'])(
  'leaves %s to the app, which reads it as an address that is never kept',
  async (path) => {
    const answer = await new Promise((resolve) => getAsWritten(origin, { path }, resolve));
    expect(await readText(answer)).toBe(`passed ${path}`);
  },
);

it('drops the least recently used page when it is full', async () => {
  render.mockImplementation(async () => page(randomBytes(MAX_BYTES * 0.4)));
  for (const letter of 'abacab') await textAt(`/${letter}`);
  expect(render.mock.calls.map(([url]) => url)).toEqual(['/a', '/b', '/c', '/b']);
});

it('takes out every tracking parameter, and leaves the others as they were', () => {
  const value = fc.webQueryParameters().map((text) => text.replaceAll('&', ''));
  const pair = (...names) => fc.tuple(fc.constantFrom(...names), value).map((parts) => parts.join('='));
  const own = pair('q', '_data', 'pagina', 'gclids', 'my_utm_a').map((text) => ({ text, kept: true }));
  const tracking = pair('utm_source', 'UTM_Term', 'gclid', 'fbclid').map((text) => ({ text, kept: false }));
  const query = (pairs) => (pairs.length ? `?${pairs.map(({ text }) => text).join('&')}` : '');
  const property = fc.property(fc.array(fc.oneof(own, tracking)), (pairs) => {
    expect(withoutTracking(`/a${query(pairs)}`)).toBe(`/a${query(pairs.filter(({ kept }) => kept))}`);
  });
  fc.assert(property, { seed: 20_260_101 });
});

it.each([
  ['gzip, deflate, br, zstd', 'br'],
  ['gzip;q=1.0,BR;q=0.5', 'br'],
  ['br;q=0, gzip', 'gzip'],
  ['gzip; q=0.0', 'identity'],
  ['brotli', 'identity'],
  [undefined, 'identity'],
])('answers Accept-Encoding: %s with %s', (accepted, encoding) =>
  expect(encodingFor(accepted)).toBe(encoding),
);
