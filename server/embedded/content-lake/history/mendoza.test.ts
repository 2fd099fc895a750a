import fc from 'fast-check';
import { applyPatch, incremental } from 'mendoza';
import { expect, it } from 'vitest';
import { patchBetween } from './mendoza';

// Few names and letters, so that two values share much. The two emoji share half of their code, at either end.
const name = fc.constantFrom('a', 'b', 'B', 'ç', '10', '9');
const letters = fc.string({ unit: fc.constantFrom('a', 'ã', '€', '😀', '😁', '🈀'), maxLength: 3 });
const longText = fc.tuple(letters, letters).map(([start, end]) => start + 'ação 🔒 '.repeat(30) + end);
const { value } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(null, true, 0, ''),
    longText,
    fc.array(tie('value'), { maxLength: 4 }),
    fc.array(fc.record({ _key: name, value: tie('value') }), { maxLength: 5 }),
    fc.dictionary(name, tie('value'), { maxKeys: 4 }),
  ),
}));
const document = fc
  .record({
    text: longText,
    blocks: fc.array(fc.record({ _key: name, text: fc.constantFrom('a', 'b') }), { maxLength: 5 }),
    value,
  })
  .map((each) => JSON.parse(JSON.stringify(each)));

it("turns any document into any other, in both of the Studio's patchers", () => {
  const property = fc.property(document, document, (from, to) => {
    const patch = JSON.parse(JSON.stringify(patchBetween({ ...from, _rev: 'one' }, { ...to, _rev: 'two' })));
    expect(applyPatch(from, patch)).toEqual(to);
    expect(incremental.unwrap(incremental.applyPatch(incremental.wrap(from, null), patch, null))).toEqual(to);
  });
  fc.assert(property, { seed: 20_260_101, numRuns: 2000 });
});

it('holds only what changed, in a long list or a long text', () => {
  const blocks = Array.from({ length: 1000 }, (_, index) => ({ _key: `k${index}`, text: 'Um parágrafo.' }));
  const text = 'Uma linha. '.repeat(1000);
  const patch = patchBetween(
    { blocks, code: text + text },
    { blocks: blocks.toSpliced(3, 0, { _key: 'new' }).toSpliced(700, 1), code: `${text}Outra. ${text}` },
  );
  expect(JSON.stringify(patch).length).toBeLessThan(150);
});
