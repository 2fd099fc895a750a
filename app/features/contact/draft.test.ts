import fc from 'fast-check';
import { expect, it } from 'vitest';
import { arrive, topicOf, withoutSent } from './draft';

const COURSE = { subject: 'cybersecurity', message: 'Curso de pentest.' };
const OTHER_COURSE = { subject: 'desenvolvimento', message: 'Curso de código seguro.' };
const SERVICE = { subject: 'redes' };
const NO_LINK = {};

const type = (draft, values) => ({ ...draft, typed: { ...draft.typed, ...values } });
const messageOf = (draft, link) => draft.typed.message ?? link.message ?? '';

it("puts the visitor's own words after a link's message", () => {
  const draft = arrive(type(arrive(undefined, NO_LINK), { message: 'Somos três.' }), COURSE);
  expect(messageOf(draft, COURSE)).toBe('Curso de pentest.\n\nSomos três.');
});

it.each([[NO_LINK], [SERVICE], [OTHER_COURSE]])('keeps a chosen subject across a visit by %o', (link) => {
  const draft = type(arrive(undefined, COURSE), { subject: 'outro' });
  expect(arrive(arrive(draft, link), COURSE).typed.subject).toBe('outro');
});

it('empties what was sent, but not what was typed meanwhile or for another course', () => {
  const sent = { name: 'Zé', company: 'Aç', ...COURSE };
  const draft = type(arrive(undefined, COURSE), { name: 'Zé', company: 'Açaí' });
  expect(withoutSent(draft, topicOf(COURSE), sent).typed).toEqual({
    name: '',
    company: 'Açaí',
    subject: '',
    message: '',
  });
  const movedOn = arrive(draft, OTHER_COURSE);
  expect(withoutSent(movedOn, topicOf(COURSE), sent).typed).toEqual(movedOn.typed);
});

it('never loses a word, nor names one course under the link of another', () => {
  const visits = fc.array(fc.tuple(fc.constantFrom(COURSE, OTHER_COURSE, SERVICE, NO_LINK), fc.boolean()));
  fc.assert(
    fc.property(visits, (steps) => {
      let draft;
      const words = [];
      for (const [link, edits] of steps) {
        draft = JSON.parse(JSON.stringify(arrive(draft, link)));
        const shown = messageOf(draft, link);
        if (link !== NO_LINK)
          for (const course of [COURSE, OTHER_COURSE])
            expect(shown.includes(course.message)).toBe(link === course);
        if (edits) {
          words.push(`<${words.length}>`);
          draft = type(draft, { message: shown + words.at(-1) });
        }
        for (const word of words) expect(JSON.stringify(draft)).toContain(word);
      }
    }),
    { seed: 19, numRuns: 500 },
  );
});
