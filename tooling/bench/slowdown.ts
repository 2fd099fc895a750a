/** A machine's CPU index, and the slowdown that makes it a mid-range phone, according to Lighthouse's calculator. */
const CALIBRATION = [
  { index: 150, slowdown: 1 },
  { index: 800, slowdown: 2 },
  { index: 1300, slowdown: 3 },
  { index: 2000, slowdown: 6 },
] as const;

/**
 * To a tenth, on the line between the two nearest points.
 * Beyond either end it is that end's, though the calculator goes past 6.
 */
export function slowdownFor(index: number): number {
  const below = CALIBRATION.findLast((point) => point.index <= index) ?? CALIBRATION[0];
  const above = CALIBRATION.find((point) => point.index > index) ?? below;
  const share = above === below ? 0 : (index - below.index) / (above.index - below.index);
  return Math.round(10 * (below.slowdown + share * (above.slowdown - below.slowdown))) / 10;
}
