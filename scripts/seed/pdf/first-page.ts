import { LOGO_TOWER } from '../../../lib/art/tower';
import { formatMonth } from '../../../lib/format';
import { site } from '../../../site.config';
import { colours, COLUMN, label, makeRoom, MARGINS, PAGE, type Pdf, rule, setType } from './style';
import type { Summary } from './summary';

export const ART = { width: PAGE.width, height: 250 };
const NUMBER_WIDTH = 32;

function logo(pdf: Pdf, y: number): void {
  pdf.save().translate(MARGINS.left - 6, y - 6);
  pdf.path(LOGO_TOWER).lineWidth(2.2).lineCap('round').lineJoin('round').stroke(colours.snow);
  pdf.circle(16, 7.5, 3.2).fill(colours.beacon).restore();
  setType(pdf, 'strong', 19, colours.snow).text(site.name, MARGINS.left + 29, y - 1, {
    characterSpacing: -0.4,
  });
}

function masthead(pdf: Pdf, { title, description, publishedAt }: Summary): void {
  const titleType = () => setType(pdf, 'strong', title.length > 80 ? 20 : 32, colours.snow);
  const leadType = () => setType(pdf, 'regular', 12.5, colours.mist);
  const titleBox = { width: COLUMN, characterSpacing: -0.7, lineGap: -3 };
  const leadBox = { width: COLUMN, lineGap: 4 };
  const titleTop = ART.height + 102;
  const leadTop = titleTop + titleType().heightOfString(title, titleBox) + 14;
  const bottom = leadTop + leadType().heightOfString(description, leadBox) + 32;

  pdf.rect(0, ART.height, PAGE.width, bottom - ART.height).fill(colours.night);
  logo(pdf, ART.height + 32);
  label(pdf, `Sumário executivo · ${formatMonth(publishedAt)}`, { y: titleTop - 20, colour: colours.beacon });
  titleType().text(title, MARGINS.left, titleTop, titleBox);
  leadType().text(description, MARGINS.left, leadTop, leadBox);
  pdf.y = bottom;
}

function keyPoints(pdf: Pdf, points: string[]): void {
  const box = { width: COLUMN - NUMBER_WIDTH, lineGap: 2 };
  label(pdf, 'Pontos principais', { y: pdf.y + 32 });
  pdf.y += 10;
  for (const [index, point] of points.entries()) {
    makeRoom(pdf, setType(pdf, 'regular', 11).heightOfString(point, box) + 9);
    const top = pdf.y;
    rule(pdf, top);
    label(pdf, String(index + 1).padStart(2, '0'), { y: top + 11 });
    setType(pdf, 'regular', 11).text(point, MARGINS.left + NUMBER_WIDTH, top + 9, box);
    pdf.y += 7;
  }
}

export function firstPage(pdf: Pdf, summary: Summary, art: Buffer): void {
  pdf.rect(0, 0, PAGE.width, PAGE.height).fill(colours.paper);
  pdf.image(art, 0, 0, ART);
  masthead(pdf, summary);
  if (summary.keyPoints.length > 0) keyPoints(pdf, summary.keyPoints);
}
