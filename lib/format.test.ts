import { expect, test } from 'vitest';
import { countOf, dayOf, formatDate, formatDateRange, formatMonth, formatPrice } from './format';

test.each([
  ['2025-05-18', '18 de maio de 2025', 'maio de 2025'],
  ['2026-03-01', '1 de março de 2026', 'março de 2026'],
  ['2026-01-01T02:59:00Z', '31 de dezembro de 2025', 'dezembro de 2025'],
  ['2026-01-01T03:00:00Z', '1 de janeiro de 2026', 'janeiro de 2026'],
  ['em breve', '', ''],
])('%s is "%s" in São Paulo', (value, date, month) => {
  expect([formatDate(value), formatMonth(value)]).toEqual([date, month]);
});

test.each([
  ['2026-03-02', '2026-03-06', '2 a 6 de março de 2026'],
  ['2026-03-30', '2026-04-03', '30 de março a 3 de abril de 2026'],
  ['2026-03-02', '2026-04-02', '2 de março a 2 de abril de 2026'],
  ['2026-12-28', '2027-01-08', '28 de dezembro de 2026 a 8 de janeiro de 2027'],
  ['2026-03-02', '2026-03-02', '2 de março de 2026'],
  ['2026-03-02', '', '2 de março de 2026'],
  ['', '2026-03-06', '6 de março de 2026'],
])('"%s" to "%s" reads "%s"', (start, end, text) => {
  expect(formatDateRange(start, end)).toBe(text);
});

test('the day turns at midnight in São Paulo', () => {
  expect(dayOf(new Date('2026-03-01T02:59:59Z'))).toBe('2026-02-28');
  expect(dayOf(new Date('2026-03-01T03:00:00Z'))).toBe('2026-03-01');
});

test('a price shows its cents only when it has some', () => {
  expect([3900, 99.9, 0].map(formatPrice)).toEqual(['R$\u00a03.900', 'R$\u00a099,90', 'R$\u00a00']);
});

test('only one is singular', () => {
  expect([0, 1, 1200].map((count) => countOf(count, 'guia', 'guias'))).toEqual([
    '0 guias',
    '1 guia',
    '1.200 guias',
  ]);
});
