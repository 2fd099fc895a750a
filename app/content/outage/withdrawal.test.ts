import fc from 'fast-check';
import { expect, it } from 'vitest';
import { documentNamesIn, withoutWithdrawn } from './withdrawal';

const document = (_type, slug) => ({ _type, slug });

it('drops a withdrawn document from lists and links, and nothing else', () => {
  const result = {
    cards: [document('post', 'a'), document('post', 'b'), document('guide', 'b')],
    link: { label: 'Ler', target: document('post', 'b') },
    category: { title: 'Redes', slug: 'b' },
    notYetDue: document('post', null),
  };
  expect(JSON.parse(withoutWithdrawn(JSON.stringify(result), new Set(['post:a', 'guide:b'])))).toEqual({
    ...result,
    cards: [document('post', 'a'), document('guide', 'b')],
    link: { label: 'Ler', target: null },
  });
});

it('leaves only published documents in any result, at any depth', () => {
  const { tree } = fc.letrec((tie) => ({
    tree: fc.oneof(
      { depthSize: 'small' },
      fc.string(),
      fc.array(tie('tree'), { maxLength: 3 }),
      fc.record({
        _type: fc.constantFrom('page', 'post', 'block'),
        slug: fc.constantFrom('a', 'b'),
        child: tie('tree'),
      }),
    ),
  }));
  fc.assert(
    fc.property(tree, fc.subarray(['page:a', 'page:b', 'post:a', 'post:b']), (result, published) => {
      const json = JSON.stringify(result);
      expect(published).toEqual(
        expect.arrayContaining(documentNamesIn(withoutWithdrawn(json, new Set(published)))),
      );
      expect(withoutWithdrawn(json, new Set(documentNamesIn(json)))).toBe(json);
    }),
    { seed: 1 },
  );
});
