import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readNumber, showNumber } from './numbers';

test.each([
  ['4.500', 4500],
  ['4.500,00', 4500],
  ['R$ 4500', 4500],
  ['r$4.500,5', 4500.5],
  [' R$\u00a01.000.000,00 ', 1_000_000],
  ['4 500 reais', 4500],
  ['4,8', 4.8],
  ['4.8', 4.8],
  ['99.90', 99.9],
  ['4,', 4],
  ['0', 0],
  ['-3', -3],
])('%j is %d', (typed, number) => {
  expect(readNumber(typed)).toBe(number);
});

test.each([
  '',
  'R$',
  '4,500',
  '0.500',
  '4,500.00',
  '45.00.0',
  '4500.000',
  '4 mil',
  '1e3',
  '0x10',
  '9'.repeat(20),
])('%j is not guessed at', (typed) => expect(readNumber(typed)).toBeUndefined());

test('an amount is read back from the field, and from the way the site prints it', () => {
  fc.assert(
    fc.property(fc.nat(100_000_000), (cents) => {
      const amount = cents / 100;
      const printed = amount.toLocaleString('pt-BR', { style: 'currency', currency: 'BRL' });
      for (const text of [showNumber(amount), showNumber(amount, 2), printed, String(amount)])
        expect(readNumber(text)).toBe(amount);
    }),
    { seed: 1 },
  );
});
