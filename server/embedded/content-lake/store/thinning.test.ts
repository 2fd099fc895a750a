import fc from 'fast-check';
import { expect, it, vi } from 'vitest';
import { REVISIONS_KEPT } from '../limits';
import { hasContent, stateAfter } from './steps';
import { thin } from './thinning';

vi.mock('../limits', () => ({ REVISIONS_KEPT: 3 }));

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

const WRITES = {
  save: { draft: true },
  publish: { draft: false, published: true },
  discard: { draft: false },
  unpublish: { draft: true, published: false },
  remove: { draft: false, published: false },
  import: { published: true },
  withdraw: { published: false },
};

function stepsFrom(events) {
  let time = 0;
  return events.map(({ kind, wait, bytes = 100, author = 'ana' }, index) => ({
    transactionId: String(index).padStart(6, '0'),
    author,
    time: (time += wait),
    ...Object.fromEntries(
      Object.entries(WRITES[kind]).map(([id, exists]) => [id, { id, index, bytes: exists ? bytes : null }]),
    ),
  }));
}

/** As the store does it: after every write. */
const thinnedAsWritten = (steps) => steps.reduce((kept, step) => thin([...kept, step], [step]), []);

const histories = fc
  .array(
    fc.record({
      kind: fc.oneof(fc.constant('save'), fc.constantFrom(...Object.keys(WRITES))),
      wait: fc.constantFrom(1000, 1000, 1000, 4 * MINUTE, 20 * MINUTE, DAY, 40 * DAY),
      bytes: fc.integer({ min: 100, max: 103 }),
      author: fc.constantFrom('ana', 'rui'),
    }),
    { minLength: 1, maxLength: 60, size: 'max' },
  )
  .map(stepsFrom);

const check = (predicate) => fc.assert(fc.property(histories, predicate), { seed: 20_260_101, numRuns: 500 });

it('shows after each step that it keeps what the whole history shows', () => {
  const shown = (steps, step) => stateAfter(steps.slice(0, steps.indexOf(step) + 1))[0];
  check((steps) => {
    const kept = thinnedAsWritten(steps);
    expect(kept.map((step) => shown(kept, step))).toEqual(kept.map((step) => shown(steps, step)));
    expect(stateAfter(kept)).toEqual(stateAfter(steps));
  });
});

it('keeps the last published versions, and what the last step removed', () => {
  const versions = (steps) => steps.filter(({ published }) => hasContent(published)).slice(-REVISIONS_KEPT);
  check((steps) => {
    const kept = thinnedAsWritten(steps);
    expect(versions(kept)).toEqual(versions(steps));
    if (stateAfter(steps).length === 0)
      expect(stateAfter(kept.slice(0, -1))).toEqual(stateAfter(steps.slice(0, -1)));
  });
});

it('keeps, for any save, a text at least as long from about its time', () => {
  const nearness = (age) => (age < DAY ? 10 * MINUTE : age < 8 * DAY ? 60 * MINUTE : 30 * DAY);
  check((steps) => {
    const kept = thinnedAsWritten(steps);
    for (const { time, draft } of steps.filter((step) => hasContent(step.draft) && !step.published)) {
      const near = kept.filter((step) => Math.abs(step.time - time) < nearness(steps.at(-1).time - time));
      const lengths = near.flatMap((step) => [step.draft, step.published].filter(hasContent));
      expect(lengths.some(({ bytes, id }) => bytes - id.length >= draft.bytes - draft.id.length)).toBe(true);
    }
  });
});

it('keeps a few hundred of a year of saves, one every ten minutes', () => {
  const year = stepsFrom(Array(365 * 144).fill({ kind: 'save', wait: 10 * MINUTE }));
  expect(thin(year, []).length).toBeLessThan(700);
});
