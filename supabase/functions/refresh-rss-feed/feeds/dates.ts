import { instantIn } from './zones.ts';

const MAX_DATE_LENGTH = 100;
/** Earlier years are placeholders, such as 0000 or 0001. */
const FIRST_YEAR = 1900;
/** Two-digit years from here on belong to the 1900s. */
const CENTURY_PIVOT = 70;

/** How each month begins in Portuguese, English and Spanish. */
const MONTHS = 'jan|ene fev|feb mar abr|apr mai|may jun jul ago|aug set|sep out|oct nov dez|dec|dic'
  .split(' ')
  .map((starts) => new RegExp(`^(${starts})`));

const TIME =
  /(?<![\d:+])(\d\d?)(?::(\d\d?)|h(\d\d)?(?:min)?)(?::(\d\d?)(?:[.,](\d+))?)?(?:hs?\b)?(?: ?([ap])\.?m\b\.?)?/;

const ZONE_AFTER_DAY = /(?<=\d)( ?(z|gmt|utc)| [+-]\d{4})$/;

type Day = [year: string, month: number, day: number];

function readDay(text: string): Day | undefined {
  const numbers = text.match(/\d+/g) ?? [];
  // The last such word, since a Spanish Tuesday is also "mar".
  const named = (text.match(/[a-z]+/g) ?? [])
    .map((word) => MONTHS.findIndex((month) => month.test(word)) + 1)
    .findLast(Boolean);
  const [first = '', second = '', third = ''] = numbers;

  if (named && numbers.length === 2) {
    return first.length === 4 ? [first, named, Number(second)] : [second, named, Number(first)];
  }
  if (numbers.length !== 3) return undefined;
  if (first.length === 4) return [first, Number(second), Number(third)];
  // The day comes first, unless that is impossible.
  return Number(second) > 12
    ? [third, Number(first), Number(second)]
    : [third, Number(second), Number(first)];
}

function midnightOf([digits, month, day]: Day): number | null {
  const short = Number(digits);
  const year = digits.length === 2 ? short + (short < CENTURY_PIVOT ? 2000 : 1900) : short;
  const date = new Date(Date.UTC(year, month - 1, day));
  const exists = date.getUTCMonth() === month - 1 && date.getUTCDate() === day;
  return exists && year >= FIRST_YEAR && digits.length <= 4 ? date.getTime() : null;
}

function sinceMidnight([, hour, colonMinute, hMinute, second = '0', fraction = '0', half]: string[]) {
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour);
  const minutes = Number(colonMinute ?? hMinute ?? 0);
  if (Number(hour) > 24 || minutes > 59 || Number(second) > 60) return null;
  return Date.UTC(1970, 0, 1, hours, minutes, Number(second), Number(fraction.padEnd(3, '0').slice(0, 3)));
}

function readInstant(text: string): number | null {
  if (/^\d{10}$/.test(text)) return Number(text) * 1000;
  if (/^\d{13}$/.test(text)) return Number(text);

  const time = TIME.exec(text);
  let dayText = time ? text.slice(0, time.index) : text.replace(ZONE_AFTER_DAY, '');
  let zone = time ? text.slice(time.index + time[0].length) : text.slice(dayText.length);
  if (time && !readDay(dayText)) {
    // Unix's `date` and Twitter put the year last.
    dayText += / \d{4}$/.exec(zone)?.[0] ?? '';
    zone = zone.replace(/ \d{4}$/, '');
  }
  const day = readDay(dayText);
  const midnight = day ? midnightOf(day) : null;
  const elapsed = time ? sinceMidnight(time) : 0;
  if (midnight === null || elapsed === null) return null;
  return instantIn(zone.replace(/[(),]/g, ' ').trim(), midnight + elapsed);
}

/** A publisher's date in milliseconds since 1970, or null. `Date.parse` would guess, and by the machine's zone. */
export function parseDate(written: string): number | null {
  if (written.length > MAX_DATE_LENGTH) return null;
  const text = written
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .replace(/\u2212/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()
    .replace(/^(\d{4})(\d\d)(\d\d)(?=t|$)/, '$1-$2-$3')
    .replace(/(?<=\dt)(\d\d)(\d\d)(\d\d)/, '$1:$2:$3');
  // Zero is what a publisher's software prints when it has no date.
  return readInstant(text) || null;
}
