import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseDate } from './dates.ts';

const SPELLINGS = {
  '2025-03-04T13:05:00Z': [
    'Tue, 04 Mar 2025 13:05:00 GMT',
    'Tue, 4 Mar 25 13:05 UT',
    'Tue, 04 Mar 2025 13:05:00 +0000 (UTC)',
    'Tuesday, 04-Mar-25 08:05:00 EST',
    'Tue Mar 04 2025 10:05:00 GMT-0300 (Horário Padrão de Brasília)',
    'Tue Mar  4 13:05:00 +0000 2025',
    'Tue Mar 4 10:05:00 2025',
    'March 4th, 2025 1:05 PM UTC',
    'Ter, 04/03/2025 - 10:05',
    'terça-feira, 4 de março de 2025 às 10h05',
    '4 DE MARÇO DE 2025, 10h05min (horário de Brasília)',
    '04/mar/2025 10:05 GMT-3',
    '04 mar. 2025 09:05 AMT',
    '04.03.2025 08:05 ACT',
    '04-03-25 11:05 BRST',
    '2025/03/04 10:05',
    '2025-03-04T10:05:00',
    '2025-03-04 10:05:00.000000-03',
    '2025-03-04T18:35:00+05:30',
    '2025-03-04 10:05 America/Sao_Paulo',
    '20250304T130500Z',
    '1741093500',
    '1741093500000',
  ],
  '2025-09-01T03:00:00Z': ['2025-09-01', '01/09/2025', '1º de setembro de 2025', 'Sept. 1, 2025'],
  '2025-12-02T03:30:00Z': ['mar, 02 dic 2025 12:30 a.m.'],
  '2025-04-25T13:00:00Z': ['04/25/2025 10:00', '25/04/2025 10h'],
  '1999-02-01T12:00:00Z': ['01 Fev 99 12:00 Z'],
  // São Paulo still had summer time.
  '2018-01-15T12:00:00Z': ['15/01/2018 10:00'],
};

test.each(Object.entries(SPELLINGS).flatMap(([instant, all]) => all.map((written) => [written, instant])))(
  'reads %s',
  (written, instant) => expect(parseDate(written)).toBe(Date.parse(instant)),
);

test.each([
  '',
  'ontem',
  '2025',
  '31/02/2025',
  '04/03/2025 25:00',
  '04/03/2025 10:00 XYZ',
  '04/03/2025 10:00 +9900',
  '0000-00-00 00:00:00',
  'Mon, 30 Nov -0001 00:00:00 +0000',
  'Thu, 01 Jan 1970 00:00:00 GMT',
])('does not guess at "%s"', (written) => expect(parseDate(written)).toBeNull());

test('reads back any instant in the standard forms', () => {
  const seconds = fc.integer({ min: 1, max: 4_000_000_000 });
  const property = fc.property(seconds, (second) => {
    const date = new Date(second * 1000);
    for (const written of [date.toISOString(), date.toUTCString(), date.toString()]) {
      expect(parseDate(written)).toBe(date.getTime());
    }
  });
  fc.assert(property, { seed: 6 });
});
