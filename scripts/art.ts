/** Redraws the committed artwork: the terrains, the sprite of editors' icons, and the raster icons from the favicon. */
import { readFileSync, writeFileSync } from 'node:fs';
import sharp from 'sharp';
import { drawContours } from '../lib/art/contours';
import { drawIconSprite } from './icon-sprite';

const TERRAINS = ['serra', 'chapada', 'pico'];
const FRAME = { left: -1000, top: -800, width: 2000, height: 1600 };
const file = (path: string) => new URL(`../${path}`, import.meta.url);

for (const name of TERRAINS) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg">${drawContours(name, FRAME, 1)}</svg>\n`;
  writeFileSync(file(`app/ui/art/${name}.svg`), svg);
}

writeFileSync(file('app/ui/art/icons.svg'), drawIconSprite());

const icon = (size: number) => sharp(readFileSync(file('public/favicon.svg')), { density: 600 }).resize(size);
writeFileSync(
  file('public/apple-touch-icon.png'),
  await icon(180).flatten({ background: '#0a1220' }).png().toBuffer(),
);
// Browsers read a PNG under this name, which they ask for whenever a document names no icon.
writeFileSync(file('public/favicon.ico'), await icon(48).png().toBuffer());
