import { contours } from 'd3-contour';
import { createNoise2D } from 'simplex-noise';
import { seededRandom } from './random';

/** An area in pixels, with the summit at the origin. */
type Frame = { left: number; top: number; width: number; height: number };
type Point = [number, number];

const CELL = 10;
const LEVELS = 26;
const HEAVY_EVERY = 4;
/** Rings close along the grid's edge, so the grid reaches this many cells past the frame. */
const MARGIN = 5;

/** One peak on rolling ground. The noise dies out near the summit, which keeps it at the origin. */
function heightField(seed: string) {
  const noise = createNoise2D(seededRandom(seed));
  return (x: number, y: number) => {
    const distance = Math.hypot(x, y);
    const peak = 1 / (1 + (distance / 300) ** 1.45);
    const ground = 0.115 * noise(x / 560, y / 560) + 0.03 * noise(x / 210 + 40, y / 210 + 40);
    return peak + ground * (1 - Math.exp(-((distance / 300) ** 2)));
  };
}

/** A closed quadratic spline through a ring's midpoints, in half pixels so that every number is whole. */
function splinePath(ring: Point[]): string {
  const stride = ring.length > 60 ? 3 : ring.length > 24 ? 2 : 1;
  const points = ring.slice(1).filter((_, index) => index % stride === 0);
  if (points.length < 6) return '';

  const at = (index: number): Point => {
    const [x, y] = points[index % points.length] ?? [0, 0];
    return [Math.round(x), Math.round(y)];
  };
  const between = (from: number, to: number) => `${at(to)[0] - at(from)[0]} ${at(to)[1] - at(from)[1]}`;
  const rest = points.slice(1).map((_, index) => between(index + 1, index + 3));
  const start = `${at(0)[0] + at(1)[0]} ${at(0)[1] + at(1)[1]}`;
  return `M${start}q${between(0, 1)} ${between(0, 2)}t${rest.join(' ')}z`.replaceAll(' -', '-');
}

/** A contour map as an SVG group with the id "lines". It has no colour, so each use of it sets a stroke. */
export function drawContours(seed: string, frame: Frame, lineWidth: number): string {
  const columns = Math.ceil(frame.width / CELL) + 2 * MARGIN;
  const rows = Math.ceil(frame.height / CELL) + 2 * MARGIN;
  const toPixels = ([column = 0, row = 0]: number[]): Point => [
    frame.left + (column - MARGIN) * CELL,
    frame.top + (row - MARGIN) * CELL,
  ];

  const heightAt = heightField(seed);
  const heights = Array.from({ length: columns * rows }, (_, index) =>
    heightAt(...toPixels([(index % columns) + 0.5, Math.floor(index / columns) + 0.5])),
  );
  const thresholds = Array.from(
    { length: LEVELS },
    (_, level) => 0.03 + 0.92 * (level / (LEVELS - 1)) ** 1.15,
  );
  const levels = contours()
    .size([columns, rows])
    .thresholds(thresholds)(heights)
    .map(({ coordinates }) =>
      coordinates
        .flat()
        .map((ring) => splinePath(ring.map(toPixels)))
        .join(''),
    );

  const path = (heavy: boolean) =>
    levels.filter((_, level) => (level % HEAVY_EVERY === 1) === heavy).join('');
  return (
    `<g id="lines" fill="none" transform="scale(.5)">` +
    `<path stroke-width="${2 * lineWidth}" stroke-opacity=".62" d="${path(false)}"/>` +
    `<path stroke-width="${3.2 * lineWidth}" d="${path(true)}"/></g>`
  );
}
