import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readForm } from './validation';

const RUNS = { seed: 2017, numRuns: 300 };
const VALID = {
  name: 'Zé',
  email: 'compras@empresa.example',
  phone: '1100000000',
  company: 'Aç',
  sector: 'saude',
  subject: 'redes',
  message: '1234567890',
};
const BLANK = Object.fromEntries(Object.keys(VALID).map((name) => [name, '']));
const findErrors = (form, values) => readForm(form, values).errors ?? {};
const errorsWith = (changes) => findErrors('full', { ...VALID, ...changes });

describe('the full form', () => {
  it('accepts the shortest values allowed', () => {
    expect(errorsWith({})).toEqual({});
  });

  it.each([
    ['name', ' Z ', 'Nome deve ter pelo menos 2 caracteres.'],
    ['name', 'E\u0301', 'Nome deve ter pelo menos 2 caracteres.'],
    ['name', 'a'.repeat(201), 'Use no máximo 200 caracteres.'],
    ['email', 'compras@empresa', 'E-mail inválido.'],
    ['email', 'com pras@empresa.example', 'E-mail inválido.'],
    ['phone', '(11) 000-0000', 'Telefone deve ter pelo menos 10 dígitos.'],
    ['company', 'A\u200b', 'Empresa deve ter pelo menos 2 caracteres.'],
    ['sector', '', 'Selecione um setor.'],
    ['subject', 'constructor', 'Selecione um assunto.'],
    ['message', ' 123456789\n', 'Mensagem deve ter pelo menos 10 caracteres.'],
    ['message', 'a'.repeat(5001), 'Use no máximo 5.000 caracteres.'],
  ])('refuses a bad %s (case %#), and only that field', (name, value, message) => {
    expect(errorsWith({ [name]: value })).toEqual({ [name]: message });
  });

  it.each([
    ['phone', '(11) 91234-5678'],
    ['phone', '+55 11 91234 5678'],
    ['phone', '\u202a+55 11 91234\u20115678\u202c'],
    ['name', 'Conceição D’Ávila'],
    ['email', 'p&d@empresa.com.br'],
    ['email', 'ti+site@filial.empresa.example'],
  ])('accepts the %s "%s"', (name, value) => {
    expect(errorsWith({ [name]: value })).toEqual({});
  });

  it('tidies a pasted e-mail', () => {
    const { email } = readForm('full', { ...VALID, email: '\u200eCOMPRAS@EMPRESA.EXAMPLE ' }).fields;
    expect(email).toBe('compras@empresa.example');
  });
});

describe('the phone rule', () => {
  const filler = fc.string({ unit: fc.constantFrom(...' ()-+./x\u00a0\u200e'), maxLength: 3 });
  const dressedDigit = fc.tuple(filler, fc.nat(9), filler).map((parts) => parts.join(''));

  it.each([
    [0, 9, 'Telefone deve ter pelo menos 10 dígitos.'],
    [10, 15, undefined],
    [16, 25, 'Telefone deve ter no máximo 15 dígitos.'],
  ])('judges %i to %i digits alike, however they are punctuated', (minLength, maxLength, message) => {
    fc.assert(
      fc.property(fc.array(dressedDigit, { minLength, maxLength }), (digits) => {
        expect(errorsWith({ phone: digits.join('') }).phone).toBe(message);
      }),
      RUNS,
    );
  });
});

describe('the brief form', () => {
  it('requires only the name, the e-mail, the subject and the message', () => {
    expect(Object.keys(findErrors('brief', BLANK))).toEqual(['name', 'email', 'subject', 'message']);
  });

  it('sets no shortest length', () => {
    const values = { ...BLANK, name: 'Z', email: VALID.email, subject: 'outro', message: '?' };
    expect(findErrors('brief', values)).toEqual({});
  });
});
