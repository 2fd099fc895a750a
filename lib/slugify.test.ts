import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fold, slugify } from './slugify';

test('folding ignores case and accents, however the accent was typed', () => {
  expect(['Segurança', 'SEGURANCA', 'Seguranc\u0327a'].map(fold)).toEqual(Array(3).fill('seguranca'));
});

test.each([
  ['  Análise de Ameaças!  ', 'analise-de-ameacas'],
  ['CI/CD & DevOps', 'ci-cd-devops'],
  ['1º passo', '1o-passo'],
  ['?!', ''],
])('"%s" becomes "%s"', (text, slug) => {
  expect(slugify(text)).toBe(slug);
});

test('any text becomes words joined by single hyphens, and then stays so', () => {
  fc.assert(
    fc.property(fc.oneof(fc.string(), fc.string({ unit: 'grapheme' })), (text) => {
      const slug = slugify(text);
      expect(slug).toMatch(/^([a-z0-9]+(-[a-z0-9]+)*)?$/);
      expect(slugify(slug)).toBe(slug);
    }),
    { seed: 1 },
  );
});
