import { expect, test } from 'vitest';
import settings from '../../scripts/seed/content/singletons/settings';
import { pendingReasons } from './pending';

test('every placeholder in the seeded settings is named, and real values are not', () => {
  expect(pendingReasons(settings)).toHaveLength(14);
  expect(
    pendingReasons({
      _type: 'settings',
      email: 'contato@example.com.br',
      phone: '(11) 4000-0000',
      address: 'Rua das Flores, 1000',
      cnpj: '00.000.000/0001-91',
      sites: { shop: 'https://loja.examples.com.br/' },
    }),
  ).toEqual([]);
});

const file = { asset: { _ref: 'file-a-pdf' } };

test.each([
  [{ _type: 'report' }, ['Falta o PDF.']],
  [{ _type: 'report', file, summaryOnly: true }, ['O PDF é só o sumário executivo.']],
  [{ _type: 'report', file, summaryOnly: false }, []],
  [{ _type: 'guide', format: 'video' }, ['Falta o vídeo.']],
  [{ _type: 'guide', format: 'guia' }, []],
  [{ _type: 'course', illustrative: true }, ['A nota e as avaliações são ilustrativas.']],
  [
    { sections: [{ title: 'Números', illustrative: true }] },
    ['A seção "Números" está marcada como ilustrativa.'],
  ],
  [
    { body: [{ markDefs: [{ kind: 'url', url: 'https://a.example' }] }] },
    ['Um link leva a https://a.example.'],
  ],
  [{ _type: 'course', price: 3900 }, ['O preço é de exemplo. Confira também as datas das turmas.']],
  [{ _type: 'course', price: 3900, priceConfirmed: true }, []],
  [{ _type: 'course', price: 4500 }, []],
  [{ sections: [{ products: [{ title: 'Caneca', price: 99.9 }] }] }, ['O preço de "Caneca" é de exemplo.']],
  [{ sections: [{ _type: 'clauses' }] }, ['O texto legal ainda não foi revisado.']],
  [{ sections: [{ _type: 'clauses', reviewed: true }] }, []],
  [{ hero: { specimen: { evidence: 'vpn.loja.example' } } }, []],
])('%j is pending for %j', (document, reasons) => {
  expect(pendingReasons(document)).toEqual(reasons);
});
