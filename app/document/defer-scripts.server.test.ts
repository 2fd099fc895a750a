import { expect, it } from 'vitest';
import { deferScripts } from './defer-scripts.server';

const PARTS = [
  '<html><head></head><body>',
  '<link rel="modulepreload" href="/a.js"/>',
  '<script nonce="m">window.__remixContext = {}</script>',
  '<script nonce="m" type="module" async="">import "/a.js"</script>',
  '</body></html>',
];

it("leaves none of Remix's scripts to load by itself, and keeps a formatted value from closing its script", () => {
  const html = deferScripts(PARTS.join(''), 'm', { date: '</script>$&' });
  expect(html.match(/type="later"|rel="later"/g)).toHaveLength(3);
  expect(html).toContain('{"date":"\\u003c/script>$&"}');
});

it.each(PARTS)('throws when Remix no longer writes %s', (missing) => {
  const html = PARTS.filter((part) => part !== missing).join('');
  expect(() => deferScripts(html, 'm', {})).toThrow('Remix no longer writes');
});
