/** Dates as they are typed in Brazil. A time is São Paulo's, as on the site, wherever the editor is. */
import { TZDate } from '@date-fns/tz';
import { formatDateTime, TIME_ZONE } from '../../lib/format';

const MONTHS =
  'janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro'.split(' ');

const YEAR = String.raw`(?<year>(?:19|20)?\d\d)`;
const DAYS = [
  String.raw`(?<day>\d\d?) ?[/.-] ?(?<month>\d\d?) ?[/.-] ?${YEAR}`,
  String.raw`(?<day>\d\d?)[º°]?(?: de |[ /-])(?<month>[a-zç]{3,})\.?(?: de |[ /-])${YEAR}`,
  String.raw`(?<day>\d\d) ?(?<month>\d\d) ?(?<year>(?:19|20)\d\d)`,
  String.raw`(?<year>(?:19|20)\d\d)-(?<month>\d\d)-(?<day>\d\d)`,
];
const TIME = String.raw`(?:,? (?:[àa]s |- )?|t)(?<hour>[01]?\d|2[0-3])(?:h|[:h](?<minute>[0-5]\d)(?::[0-5]\d|h|min)?)`;
const PATTERNS = DAYS.map((day) => new RegExp(`^${day}(?:${TIME})?$`));

const monthNumber = (text: string) =>
  Number(text) || MONTHS.findIndex((name) => name.startsWith(text.replace('marco', 'março'))) + 1;

function read(typed: string): TZDate | undefined {
  const text = typed.normalize().toLowerCase().replace(/\s+/g, ' ').trim();
  const parts = PATTERNS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  if (!parts) return undefined;
  const { year = '', month = '', day, hour = 0, minute = 0 } = parts;
  const monthIndex = monthNumber(month) - 1;
  const fullYear = Number(year.padStart(4, '20'));
  const date = new TZDate(fullYear, monthIndex, Number(day), Number(hour), Number(minute), TIME_ZONE);
  // A day that does not exist rolls over into another month.
  return date.getMonth() === monthIndex ? date : undefined;
}

/** As YYYY-MM-DD. */
export const readDay = (typed: string) => read(typed)?.toISOString().slice(0, 10);

/** In UTC. With no time, the day's first minute. */
export function readInstant(typed: string): string | undefined {
  const date = read(typed);
  return date && new Date(date.getTime()).toISOString();
}

/** What is stored and is no date, as the API allows, is shown as it is. */
export const showDay = (stored: string) => formatDateTime(stored).slice(0, 10) || stored;
export const showInstant = (stored: string) => formatDateTime(stored).slice(0, 16) || stored;
