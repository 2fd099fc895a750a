import { REVISIONS_KEPT } from '../limits';
import { hasContent, revisionsIn, type Step } from './steps';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;
const DAY = 24 * HOUR;

/** The Studio folds saves that are closer than this into one row, which restores only the last of them. */
const PAUSE = 5 * MINUTE;

/** Each period holds a whole number of the shorter ones, so what it keeps was kept by one of them. */
function periodAtAge(age: number): number {
  if (age < DAY) return 2 * PAUSE;
  if (age < 8 * DAY) return HOUR;
  return age < 90 * DAY ? DAY : 30 * DAY;
}

const isSave = ({ draft, published }: Step) => hasContent(draft) && !published;
const isVersion = ({ published }: Step) => hasContent(published);
const isRemoval = (step: Step) => !isSave(step) && !isVersion(step);

/** Leaves out `_id` and `_rev`, so that a draft is as long as its publication, which then stands for it. */
const lengthOf = (step: Step) =>
  Math.max(...revisionsIn(step).map(({ bytes, id }) => (bytes ?? 0) - id.length)) - step.transactionId.length;

/** Of each period, every author's longest text, which still holds what was then cut, and where the typing stopped. */
function checkpointsOf(steps: Step[]): Step[] {
  const now = steps.at(-1)?.time ?? 0;
  const longest = new Map<string, Step>();
  const beforePause = new Map<string, Step>();
  for (const [index, step] of steps.entries()) {
    const next = steps[index + 1];
    if (isRemoval(step)) continue;
    const period = periodAtAge(now - step.time);
    const slotIn = (length: number) => `${length} ${Math.floor(step.time / length)}`;
    const slot = `${slotIn(period)} ${step.author}`;
    if (lengthOf(step) >= lengthOf(longest.get(slot) ?? step)) longest.set(slot, step);
    if (next && next.time - step.time >= PAUSE) beforePause.set(slotIn(period / 2), step);
  }
  return [...longest.values(), ...beforePause.values()];
}

/**
 * The steps worth keeping, `recent` among them. After each one that is kept, the document that the Studio shows is
 * the same in the thinned history as in the whole one.
 */
export function thin(steps: Step[], recent: Step[]): Step[] {
  const kept = new Set([
    ...recent,
    ...checkpointsOf(steps),
    ...steps.filter(isVersion).slice(-REVISIONS_KEPT),
    ...steps.filter(isRemoval).slice(-REVISIONS_KEPT),
  ]);

  // From the present backwards: a step that is no plain save shows or removes what earlier steps wrote.
  let needsDraft = true;
  let needsPublished = true;
  for (const step of steps.toReversed()) {
    if ((step.draft && needsDraft) || (step.published && needsPublished)) kept.add(step);
    if (step.draft) needsDraft = false;
    if (step.published) needsPublished = false;
    if (!kept.has(step) || isSave(step)) continue;
    needsDraft ||= !step.draft || isRemoval(step);
    needsPublished ||= isRemoval(step);
  }
  return steps.filter((step) => kept.has(step));
}
