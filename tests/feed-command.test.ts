import { readdir } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { scratch } from './support/commands';
import { serveOnLoopback } from './support/loopback';
import { runCli, spawnCli } from './support/site';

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
