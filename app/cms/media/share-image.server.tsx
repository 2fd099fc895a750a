import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import satori, { type Font } from 'satori';
import sharp from 'sharp';
import { grounds } from '../../../lib/art/grounds';
import { LOGO_TOWER } from '../../../lib/art/tower';
import { site } from '../../../site.config';
import { drawableTitle } from './drawable-title';
import type { ShareCard } from './media-request';
import { drawShareBackdrop } from './share-backdrop';
import { SHARE_SIZE } from './share-size';

const SNOW = '#f3f5f9';
const MARGIN = 72;
const TITLE_WIDTH = 840;
const TITLE_HEIGHT = 320;
const LINE_HEIGHT = 1.1;
/** The first at which the title fits is used. At the last, what is left over gives way to an ellipsis. */
const TITLE_SIZES = [96, 80, 68, 58, 50, 44, 38, 32];
/** A longer word is broken across lines; for a shorter one the type gets smaller. */
const LONGEST_WHOLE_WORD = 30;
const WIDE_LETTER_EMS = 0.58;
const JPEG = { quality: 88, chromaSubsampling: '4:4:4' };

/** Satori falls back on each in turn for a character that the first lacks. */
const FONT_FILES = {
  Sans: 'instrument-sans/files/instrument-sans-latin-600-normal.woff',
  SansExtended: 'instrument-sans/files/instrument-sans-latin-ext-600-normal.woff',
  Mono: 'geist-mono/files/geist-mono-latin-500-normal.woff',
  Emoji: 'noto-emoji/files/noto-emoji-emoji-600-normal.woff',
};

const { resolve } = createRequire(import.meta.url);
const fonts: Font[] = await Promise.all(
  Object.entries(FONT_FILES).map(async ([name, file]) => ({
    name,
    data: await readFile(resolve(`@fontsource/${file}`)),
  })),
);

const titleStyle = (fontSize: number) =>
  ({
    display: 'block',
    width: TITLE_WIDTH,
    fontSize,
    lineHeight: LINE_HEIGHT,
    letterSpacing: -0.028 * fontSize,
    wordBreak: 'break-word',
  }) as const;

async function fittingSize(title: string): Promise<number> {
  const words = title.split(' ').map(({ length }) => (length > LONGEST_WHOLE_WORD ? 0 : length));
  const largest = TITLE_WIDTH / (WIDE_LETTER_EMS * Math.max(...words));
  for (const size of TITLE_SIZES.filter((size) => size <= largest)) {
    const svg = await satori(<div style={titleStyle(size)}>{title}</div>, {
      width: TITLE_WIDTH,
      fonts,
      embedFont: false,
    });
    if (Number(/height="([\d.]+)"/.exec(svg)?.[1]) <= TITLE_HEIGHT) return size;
  }
  return Math.min(...TITLE_SIZES);
}

function Lettering({ title, label, size }: { title: string; label: string; size: number }) {
  const { light } = grounds.night;
  const lineClamp = Math.floor(TITLE_HEIGHT / (size * LINE_HEIGHT));
  return (
    <div
      style={{
        ...SHARE_SIZE,
        boxSizing: 'border-box',
        display: 'flex',
        flexDirection: 'column',
        padding: MARGIN,
        color: SNOW,
      }}
    >
      <div style={{ display: 'flex', alignItems: 'center', gap: 16, fontSize: 42, letterSpacing: -1.2 }}>
        <svg viewBox="4 3 24 25" width={50} height={52}>
          <path
            d={LOGO_TOWER}
            fill="none"
            stroke={SNOW}
            strokeWidth={2.2}
            strokeLinecap="round"
            strokeLinejoin="round"
          />
          <circle cx={16} cy={7.5} r={3.2} fill={light} />
        </svg>
        {site.name}
      </div>
      <div
        style={{ margin: 'auto 0 20px', fontFamily: 'Mono', fontSize: 24, letterSpacing: 2, color: light }}
      >
        {label.toUpperCase()}
      </div>
      <div style={{ ...titleStyle(size), lineClamp }}>{title}</div>
    </div>
  );
}

/** A JPEG. The letters are outlines by the time sharp sees them, so no font of the system is used. */
export async function drawShareImage(card: ShareCard): Promise<Buffer> {
  const title = drawableTitle(card.title) || site.name;
  const size = await fittingSize(title);
  const lettering = await satori(<Lettering title={title} label={card.label} size={size} />, {
    ...SHARE_SIZE,
    fonts,
  });
  return sharp(Buffer.from(drawShareBackdrop(card.seed)))
    .composite([{ input: Buffer.from(lettering) }])
    .jpeg(JPEG)
    .toBuffer();
}
