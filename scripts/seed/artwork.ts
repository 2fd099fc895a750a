/** The seed's images: covers drawn by code, and figures kept beside a document. */
import { readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { drawCover } from '../../lib/art/cover';
import { type Ground, grounds } from '../../lib/art/grounds';
import { isLibraryType } from '../../lib/document-types';
import type { Asset } from './assets';
import { MAX_FILE_BYTES, type Source } from './load';
import { hashOf } from './values';

const WIDTH = 1600;
const WEBP = { quality: 90, effort: 2 };

const GROUND_NAMES: Record<Ground, string> = {
  night: 'azul-noite',
  beacon: 'âmbar',
  pine: 'verde-escuro',
  sand: 'cor de areia',
  dusk: 'azul',
};
const ROTATION = Object.keys(grounds).filter((name): name is Ground => name in grounds);

function rasterised(name: string, svg: string): Asset {
  return {
    standIn: `asset-${hashOf([svg, WIDTH, WEBP])}`,
    kind: 'image',
    filename: `${name}.webp`,
    async render() {
      const { default: sharp } = await import('sharp');
      return sharp(Buffer.from(svg)).resize({ width: WIDTH }).webp(WEBP).toBuffer();
    },
  };
}

/** The image that Markdown names as `cover:some-seed` or `./figure.svg`. */
export function imageAt(source: string, folder: string): Asset {
  const [, seed] = /^cover:(.+)$/.exec(source) ?? [];
  if (seed) return rasterised(seed, drawCover(seed));

  if (!/^\.\/[\w.-]+\.svg$/.test(source)) {
    throw new Error(`An image is "cover:some-seed" or "./figure.svg", not "${source}".`);
  }
  const path = join(folder, source);
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) throw new Error(`There is no "${source}" beside this file.`);
  if (size > MAX_FILE_BYTES) throw new Error(`"${source}" is larger than 1 MB.`);
  const svg = readFileSync(path, 'utf8');
  if (/<(\w+:)?text[\s>]/.test(svg)) {
    throw new Error(
      `"${source}" has text, which a server without fonts draws as boxes. Convert it to paths.`,
    );
  }
  return rasterised(basename(source, '.svg'), svg);
}

/** Courses are listed by position and the rest by date. Counting from the oldest, a new post recolours no other. */
function listingRank({ fields }: Source): number {
  return typeof fields.position === 'number' ? fields.position : Date.parse(String(fields.publishedAt));
}

/** The cover of a post, report, guide or course, on a different ground from its neighbours in the listing. */
export function coverOf(source: Source, all: Source[]): { asset: Asset; alt: string } | undefined {
  const { _type, slug, image } = source.fields;
  if (!isLibraryType(_type) || typeof slug !== 'string' || image) return undefined;

  const listing = all
    .filter(({ fields }) => fields._type === _type)
    .sort((a, b) => listingRank(a) - listingRank(b));
  const ground = ROTATION[listing.indexOf(source) % ROTATION.length] ?? 'night';
  return {
    asset: rasterised(slug, drawCover(slug, ground)),
    alt: `Curvas de nível de um terreno sobre fundo ${GROUND_NAMES[ground]}, cruzadas por um facho de luz.`,
  };
}
