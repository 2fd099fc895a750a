import { readFile } from 'node:fs/promises';
import { expect, test } from 'vitest';
import { serveOnLoopback } from '../../../../tests/support/loopback';
import { fetchFeed } from './fetch-feed.ts';
import cases from './fixtures/cases.json';

test.each(cases)('$file: $shows', async ({ file, contentType, items }) => {
  const bytes = await readFile(new URL(`fixtures/${file}`, import.meta.url));
  const origin = await serveOnLoopback((_request, response) =>
    response.writeHead(200, { 'content-type': contentType }).end(bytes),
  );
  const result = await fetchFeed(`/${file}`, { siteUrl: origin });

  const instant = ({ published_at }) => Date.parse(published_at ?? '9999');
  const expected = items
    .toSorted((a, b) => instant(b) - instant(a))
    .map((item) => ({
      ...item,
      link: item.link.replace('{origin}', origin),
      published_at: item.published_at && new Date(item.published_at).toISOString(),
    }));
  expect(result).toMatchObject(
    items.length > 0
      ? { status: 'read', items: expected }
      : { status: 'failed', error: 'The answer is a web page, not a feed.' },
  );
});
