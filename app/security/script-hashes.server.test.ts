import fc from 'fast-check';
import { expect, it } from 'vitest';
import { hashMarkedScripts, hashSource } from './script-hashes.server';

it('hashes the marked scripts alone, and leaves the same page whatever the mark', () => {
  const scripts = fc.array(fc.record({ code: fc.string({ unit: 'grapheme' }), ours: fc.boolean() }));
  fc.assert(
    fc.property(scripts, fc.uuid(), (all, mark) => {
      const page = (attribute) =>
        all
          .map(({ code, ours }) => `<script${ours ? attribute : ' nonce="guess"'} async="">${code}</script>`)
          .join('<p>é</p>');
      expect(hashMarkedScripts(page(` nonce="${mark}"`), mark)).toEqual({
        html: page(''),
        hashes: all.filter(({ ours }) => ours).map(({ code }) => hashSource(code)),
      });
    }),
    { seed: 1 },
  );
});
