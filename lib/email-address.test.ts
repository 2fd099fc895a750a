import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readEmail } from './email-address';

const RUNS = { seed: 19, numRuns: 300 };

it.each([
  ['P&D@Empresa.com.br', 'p&d@empresa.com.br'],
  ["d'avila/rh=sp@3m.com.br", "d'avila/rh=sp@3m.com.br"],
  ['contato@açaí.com.br', 'contato@xn--aa-4iaz.com.br'],
  ['contato@xn--aa-4iaz.com.br', 'contato@xn--aa-4iaz.com.br'],
])('reads %s', (typed, address) => expect(readEmail(typed)).toBe(address));

it.each([
  'ti@empresa',
  'ti@empresa.c',
  'ti@empresa..com',
  'ti@empresa,com.br',
  'ti@@empresa.com',
  '.ti@empresa.com',
  'ti.@empresa.com',
  'ti@-empresa.com',
  'ti@192.0.2.1',
  'a@empresa.com, b@empresa.com',
  'ti@empresa.com\n',
])('refuses %j', (typed) => expect(readEmail(typed)).toBeUndefined());

it('accepts any address of RFC 5322 that needs no quotes, in any case', () => {
  fc.assert(
    fc.property(fc.emailAddress(), (address) => {
      expect(readEmail(address.toUpperCase())).toBe(address);
    }),
    RUNS,
  );
});

it('gives an address that reads as itself, or nothing', () => {
  const part = fc.string({ unit: fc.constantFrom(...'aZ9ç&.- @'), maxLength: 4 });
  fc.assert(
    fc.property(part, part, (mailbox, domain) => {
      const address = readEmail(`${mailbox}@${domain}.br`);
      expect(address && readEmail(address)).toBe(address);
    }),
    RUNS,
  );
});
