import { createRequire } from 'node:module';
import { buffer } from 'node:stream/consumers';
import PDFDocument from 'pdfkit';
import sharp from 'sharp';
import { site } from '../../../site.config';
import { body } from './body';
import { ART, firstPage } from './first-page';
import {
  colours,
  COLUMN,
  fontFiles,
  label,
  makeRoom,
  MARGINS,
  NOT_IN_THE_FONTS,
  PAGE,
  type Pdf,
  rule,
  setType,
} from './style';
import type { Summary } from './summary';

const ART_PIXELS = { width: 1600, height: Math.round((1600 * ART.height) / ART.width) };
const { resolve } = createRequire(import.meta.url);

function notice(pdf: Pdf, { pageCount }: Summary): void {
  const whole = `O relatório completo${pageCount ? `, de ${pageCount} páginas,` : ''}`;
  const text = `${whole} pode ser pedido pelo formulário de contato do site.`;
  const box = { width: COLUMN - 36, lineGap: 3 };
  const height = setType(pdf, 'regular', 10.5).heightOfString(text, box) + 45;
  pdf.y += 14;
  makeRoom(pdf, height);
  const top = pdf.y;
  pdf.roundedRect(MARGINS.left, top, COLUMN, height, 5).fill(colours.paper);
  label(pdf, 'Este documento é um sumário executivo', { x: MARGINS.left + 18, y: top + 16 });
  setType(pdf, 'regular', 10.5).text(text, MARGINS.left + 18, top + 32, box);
}

function runningLines(pdf: Pdf, title: string): void {
  const { count } = pdf.bufferedPageRange();
  const foot = { y: PAGE.height - 48, colour: colours.slate };
  for (let page = 0; page < count; page++) {
    pdf.switchToPage(page);
    label(pdf, `${site.name} · Sumário executivo`, foot);
    label(pdf, `${page + 1} / ${count}`, { ...foot, align: 'right' });
    if (page === 0) continue;
    label(pdf, title, { y: 44, colour: colours.slate });
    rule(pdf, 62);
  }
}

export async function writePdf(summary: Summary, art: Buffer): Promise<Buffer> {
  const [missing] = NOT_IN_THE_FONTS.exec(JSON.stringify(summary)) ?? [];
  if (missing) throw new Error(`The PDF's fonts have no "${missing}".`);
  const jpeg = await sharp(art).resize(ART_PIXELS).jpeg({ quality: 86 }).toBuffer();

  const pdf = new PDFDocument({
    size: 'A4',
    margins: MARGINS,
    pdfVersion: '1.7',
    lang: 'pt-BR',
    displayTitle: true,
    bufferPages: true,
    font: resolve(fontFiles.regular),
    info: {
      Title: `${summary.title} (sumário executivo)`,
      Author: site.name,
      // PDFKit would use the clock, and derives the file's id from these fields too.
      CreationDate: new Date(`${summary.publishedAt}T12:00:00Z`),
    },
  });
  for (const [name, file] of Object.entries(fontFiles)) pdf.registerFont(name, resolve(file));

  firstPage(pdf, summary, jpeg);
  pdf.addPage();
  body(pdf, summary.body);
  notice(pdf, summary);
  runningLines(pdf, summary.title);
  pdf.end();
  return buffer(pdf);
}
