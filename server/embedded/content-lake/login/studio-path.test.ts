import fc from 'fast-check';
import { expect, it } from 'vitest';
import { studioPathFrom } from './studio-path';

const HOME = { siteUrl: 'https://site.example', host: 'site.example' };

it('returns to the place in the Studio that was asked for', () => {
  expect(studioPathFrom('https://site.example/studio/structure/post;a?b=c', HOME)).toBe(
    '/studio/structure/post;a?b=c',
  );
});

it('never leads out of the Studio', () => {
  const pieces = ['/', '//', '\\', '..', '%2e%2e', '%2f', '@', '?', '#', '\t', 'studio', 'other.example'];
  const start = fc.constantFrom('', 'javascript:', 'blob:', 'https://other.example', HOME.siteUrl);
  const rest = fc.string({ unit: fc.constantFrom(...pieces, '/studio/', HOME.siteUrl) });
  fc.assert(
    fc.property(start, rest, (first, second) => {
      expect(new URL(studioPathFrom(first + second, HOME), HOME.siteUrl).href).toMatch(
        /^https:\/\/site\.example\/studio($|[/?])/,
      );
    }),
    { seed: 1, numRuns: 2000 },
  );
});
