import { readdir } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { scratch } from './support/commands';
import { serveOnLoopback } from './support/loopback';
import { freePort, runCli, spawnCli } from './support/site';

const PIPE_BUFFER_BYTES = 65_536;

const serveItems = (items) =>
  serveOnLoopback(({ url }, response) =>
    url === '/missing'
      ? response.writeHead(404).end()
      : response.end(JSON.stringify({ title: 'Fonte', items })),
  );

test('reports each feed as JSON, fails if one did, and stores nothing', async () => {
  const origin = await serveItems([{ url: '/a?utm_source=x', title: 'Ação', summary: 'Resumo' }]);
  const directory = await scratch();
  const { exitCode, output } = spawnCli(
    ['feed', `${origin}/missing`, '/feed'],
    { SITE_URL: origin },
    directory,
  );

  expect(await exitCode).toBe(1);
  expect(JSON.parse(output())).toEqual([
    { url: `${origin}/missing`, items: [], error: 'The server answered with HTTP status 404.' },
    {
      url: '/feed',
      items: [{ link: `${origin}/a`, title: 'Ação', summary: 'Resumo', published_at: null }],
      error: null,
    },
  ]);
  expect(await readdir(directory)).toEqual([]);
});

test('sends the login in an address to its feed, and prints it nowhere', async () => {
  const origin = await serveOnLoopback(({ url, headers }, response) =>
    url.startsWith('/@') || headers.authorization === `Basic ${btoa('leitora:s3gredo')}`
      ? response.end(JSON.stringify({ title: 'Fonte', items: [{ url: '/a', title: 'Ação' }] }))
      : response.writeHead(401).end(),
  );
  const { host } = new URL(origin);
  const closed = `127.0.0.1:${await freePort()}`;
  const { output } = await runCli([
    'feed',
    `http://leitora:s3gredo@${host}/feed`,
    `http://leitora:s3gredo-errado@${host}/feed`,
    `http://leitora:s3gredo@${closed}/feed`,
    `http://leitora:a#s3gredo@${host}/feed`,
    `htp://leitora:s3gredo@${host}/feed`,
    `leitora:s3gredo@${host}/feed`,
    `${origin}/@autora`,
  ]);

  expect(output).not.toMatch(/leitora|s3gredo/);
  const mistyped = expect.stringContaining('must be an http or https URL');
  expect(JSON.parse(output)).toMatchObject([
    { url: `${origin}/feed`, items: [{ link: `${origin}/a` }], error: null },
    { url: `${origin}/feed`, error: expect.stringContaining('401') },
    { url: `http://${closed}/feed`, error: expect.stringContaining('ECONNREFUSED') },
    { url: `${origin}/feed`, error: mistyped },
    { url: `htp://${host}/feed`, error: mistyped },
    { url: `${host}/feed`, error: mistyped },
    { url: `${origin}/@autora`, error: null },
  ]);
});

test('a long report arrives whole through a pipe', async () => {
  const items = Array.from({ length: 50 }, (_, index) => ({
    url: `/${index}/${'a'.repeat(1900)}`,
    title: 'T',
  }));
  const origin = await serveItems(items);
  const { exitCode, output } = await runCli(['feed', ...Array(10).fill(origin)]);

  expect(exitCode).toBe(0);
  expect(output.length).toBeGreaterThan(10 * PIPE_BUFFER_BYTES);
  expect(JSON.parse(output).map((report) => report.items.length)).toEqual(Array(10).fill(50));
});
