import fc from 'fast-check';
import { expect, test } from 'vitest';
import { site } from '../../site.config';
import { fillPlaceholders } from './placeholders';

const company = {
  email: 'oi@a.example',
  phone: '1',
  emergencyPhone: '2',
  address: 'Rua A',
  cnpj: '3',
  dpoEmail: 'dpo@a.example',
};

function filled(result, settings = company) {
  const copy = structuredClone(result);
  fillPlaceholders(copy, settings);
  return copy;
}

test('each placeholder gets its setting, at any depth and in any case', () => {
  const result = {
    title: '{empresa}',
    sections: [{ points: ['{Telefone} ou {EMERGENCIA}', '{email} {endereco} {cnpj} {encarregado}'] }],
  };
  expect(filled(result)).toEqual({
    title: site.name,
    sections: [{ points: ['1 ou 2', 'oi@a.example Rua A 3 dpo@a.example'] }],
  });
});

test('a missing setting leaves nothing, and other braces and values stay', () => {
  expect(filled(['[{telefone}]', '{outro} { email }', 7, null], {})).toEqual([
    '[]',
    '{outro} { email }',
    7,
    null,
  ]);
  expect(filled(null)).toBeNull();
});

test('code is left as it was written', () => {
  const code = [
    { _type: 'codeBlock', code: 'f"{email}"' },
    { _type: 'span', marks: ['code'], text: '{email}' },
  ];
  expect(filled([...code, { marks: ['strong'], text: '{email}' }])).toEqual([
    ...code,
    { marks: ['strong'], text: 'oi@a.example' },
  ]);
});

test('a setting is inserted letter for letter', () => {
  const addresses = fc.string({ unit: fc.constantFrom('$&', '$1', '{email}', '{endereco}', 'a') });
  fc.assert(
    fc.property(addresses, (address) => {
      expect(filled(['<{endereco}>'], { ...company, address })).toEqual([`<${address}>`]);
    }),
    { seed: 1 },
  );
});
