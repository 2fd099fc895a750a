import fc from 'fast-check';
import { expect, test } from 'vitest';
import { canonicalPath } from './canonical-path';

test.each([
  ['/', '/'],
  ['//', '/'],
  ['/Servicos//Pentest/', '/servicos/pentest'],
  ['/\\outro.example', '/outro.example'],
  ['/Seguran%C3%A7a', '/seguran%C3%A7a'],
])('%s is written %s', (path, canonical) => {
  expect(canonicalPath(path)).toBe(canonical);
});

test('one redirect settles any address, and it stays on the site', () => {
  const origin = 'https://site.example';
  const paths = fc.string({
    unit: fc.constantFrom('/', '/', '\\', '.', '%', '%2F', '%2e', 'A', 'c', '3', 'É', ' ', '\t', '@', ':'),
  });
  fc.assert(
    fc.property(paths, (path) => {
      const canonical = canonicalPath(new URL(`${origin}/${path}`).pathname);
      const followed = new URL(canonical, origin);
      expect(followed.origin).toBe(origin);
      expect(canonicalPath(followed.pathname)).toBe(followed.pathname);
      expect(canonical.replace(/%[0-9a-f]{2}/gi, '_')).not.toMatch(/[A-Z]|\/\/|.\/$/);
    }),
    { seed: 1, numRuns: 500 },
  );
});
