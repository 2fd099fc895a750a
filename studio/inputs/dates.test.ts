import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDate } from '../../lib/format';
import { readDay, readInstant, showDay, showInstant } from './dates';

test.each([
  '15/01/2027',
  '15/1/27',
  ' 15-01-2027 ',
  '15.1.2027',
  '15012027',
  '2027-01-15',
  '15 de Janeiro de 2027',
  '15/jan/27',
  '15 de jan. de 2027',
])('%j is that day, from its first minute in São Paulo', (typed) => {
  expect(readDay(typed)).toBe('2027-01-15');
  expect(readInstant(typed)).toBe('2027-01-15T03:00:00.000Z');
});

test.each([
  ['15/01/2027 14:30', '2027-01-15T17:30:00.000Z'],
  ['15/1/27 às 14h30', '2027-01-15T17:30:00.000Z'],
  ['15/01/2027, 9h', '2027-01-15T12:00:00.000Z'],
  ['15/01/2027 23:59:10', '2027-01-16T02:59:00.000Z'],
  ['1º de marco de 2027', '2027-03-01T03:00:00.000Z'],
  ['29/02/2028', '2028-02-29T03:00:00.000Z'],
  // Summer time, which São Paulo had then.
  ['15/01/2018 12:00', '2018-01-15T14:00:00.000Z'],
])('%j is %s', (typed, instant) => {
  expect(readInstant(typed)).toBe(instant);
});

test.each([
  '',
  '31/04/2027',
  '29/02/2027',
  '01/15/2027',
  '0/1/27',
  '1/0/27',
  '15/01',
  '15/01/202',
  '15/01/2027 25:00',
  '15/01/2027 14',
  '15 de festa de 2027',
  'amanhã',
])('%j is no date', (typed) => expect([readDay(typed), readInstant(typed)]).toEqual([undefined, undefined]));

test('a date is read back from the field, and from the way the site prints it', () => {
  const minutes = fc.integer({ min: Date.UTC(2020, 0) / 60_000, max: Date.UTC(2099, 0) / 60_000 });
  fc.assert(
    fc.property(minutes, (minute) => {
      const instant = new Date(minute * 60_000).toISOString();
      const day = instant.slice(0, 10);
      expect(readInstant(showInstant(instant))).toBe(instant);
      expect([readDay(showDay(day)), readDay(formatDate(day))]).toEqual([day, day]);
    }),
    { seed: 1 },
  );
});
