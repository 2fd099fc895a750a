import type { Region } from 'sharp';
import { invalid } from '../errors';
import { MAX_RENDITION_PIXELS, MAX_RENDITION_SIDE } from '../limits';
import type { ImageParameters } from './image-parameters';

export type Size = { width: number; height: number };

/** Cut `region` from the original, scale it to `picture`, and centre that on `canvas`. All before any rotation. */
export type Layout = { region: Region; picture: Size; canvas: Size };

const clamp = (value: number, min = 0, max = Infinity) => Math.min(Math.max(value, min), max);
const pixels = (length: number) => Math.max(1, Math.round(length));
const scaled = ({ width, height }: Size, factor: number) => ({
  width: pixels(width * factor),
  height: pixels(height * factor),
});
const grown = ({ width, height }: Size, margin: number) => ({
  width: pixels(width + 2 * margin),
  height: pixels(height + 2 * margin),
});

export const isSideways = (parameters: ImageParameters) => parameters.or === 90 || parameters.or === 270;

/** The URL builder's rounding can overshoot an edge by a pixel, so a rectangle is trimmed to the image. */
function regionOf(original: Size, { rect = { left: 0, top: 0, ...original } }: ImageParameters): Region {
  const [left, top] = [clamp(rect.left), clamp(rect.top)];
  const width = Math.min(rect.left + rect.width, original.width) - left;
  const height = Math.min(rect.top + rect.height, original.height) - top;
  if (width < 1 || height < 1) throw invalid('rect: it lies outside the image');
  return { left, top, width, height };
}

/** The size asked for, which describes the rotated image, with a missing side taken from the region's shape. */
function boxOf(region: Size, parameters: ImageParameters): Size {
  const { w, h, fit, dpr = 1 } = parameters;
  const turn = ({ width, height }: Size) =>
    isSideways(parameters) ? { width: height, height: width } : { width, height };
  const natural = turn(region);
  let width = w ?? (h ? (h * natural.width) / natural.height : natural.width);
  let height = h ?? (width * natural.height) / natural.width;
  if (fit === 'crop') {
    width = clamp(width, parameters['min-w'], parameters['max-w']);
    height = clamp(height, parameters['min-h'], parameters['max-h']);
  }
  return turn(scaled({ width, height }, dpr));
}

/** The largest part of the region that has the box's shape, placed as `crop` and the focal point ask. */
function cropToShape(region: Region, box: Size, original: Size, parameters: ImageParameters): Region {
  const { crop = 'focalpoint', 'fp-x': focusX, 'fp-y': focusY } = parameters;
  const size = scaled(box, Math.min(region.width / box.width, region.height / box.height));

  function place(start: number, side: keyof Size, focus: number | undefined, [near, far]: [string, string]) {
    const slack = region[side] - size[side];
    if (crop.includes(near)) return start;
    if (crop.includes(far)) return start + slack;
    if (crop !== 'focalpoint' || focus === undefined) return start + Math.floor(slack / 2);
    return clamp(Math.round(focus * original[side] - size[side] / 2), start, start + slack);
  }

  return {
    left: place(region.left, 'width', focusX, ['left', 'right']),
    top: place(region.top, 'height', focusY, ['top', 'bottom']),
    ...size,
  };
}

function fitInto(
  box: Size,
  region: Region,
  original: Size,
  parameters: ImageParameters,
): Omit<Layout, 'canvas'> {
  const { fit = 'clip', crop, rect, w, h, pad } = parameters;
  const ratios = [box.width / region.width, box.height / region.height];
  if (fit === 'scale') return { region, picture: box };
  if (fit === 'crop' || fit === 'min') {
    return {
      // Only the pixels can tell where an entropy crop falls, so that one is left to sharp.
      region: crop === 'entropy' ? region : cropToShape(region, box, original, parameters),
      picture: fit === 'min' ? scaled(box, Math.min(1, 1 / Math.max(...ratios))) : box,
    };
  }
  const factor = Math.min(...ratios);
  if (factor > 1 && (fit === 'max' || fit === 'fillmax')) return { region, picture: scaled(region, 1) };
  // The URL builder cuts `rect` to the box's shape in whole pixels, and that rounding must not shrink the result.
  const shaped = scaled(box, 1 / Math.max(...ratios));
  const isCutToShape = rect && region.width - shaped.width <= 1 && region.height - shaped.height <= 1;
  // With one side given the box already has the region's shape, and rounding twice could cost that side a pixel.
  return { region, picture: (w && h && !isCutToShape) || pad ? scaled(region, factor) : box };
}

export function layOut(original: Size, parameters: ImageParameters): Layout {
  const whole = regionOf(original, parameters);
  const box = boxOf(whole, parameters);
  const padding = Math.round((parameters.pad ?? 0) * (parameters.dpr ?? 1));
  if (2 * padding >= Math.min(box.width, box.height)) {
    throw invalid('pad: it leaves no room for the image');
  }

  const { region, picture } = fitInto(grown(box, -padding), whole, original, parameters);
  const canvas = parameters.fit === 'fill' || parameters.fit === 'fillmax' ? box : grown(picture, padding);
  const { width, height } = canvas;
  if (Math.max(width, height) > MAX_RENDITION_SIDE || width * height > MAX_RENDITION_PIXELS) {
    const limit = `${MAX_RENDITION_SIDE} pixels a side and ${MAX_RENDITION_PIXELS / 1e6} megapixels`;
    throw invalid(`The result would be ${width}x${height}, and the limit is ${limit}.`);
  }
  return { region, picture, canvas };
}
