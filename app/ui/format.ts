const LOCALE = 'pt-BR';
const TIME_ZONE = 'America/Sao_Paulo';

const dateFormat = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat(LOCALE, { timeZone: TIME_ZONE, ...options });
const longDate = dateFormat({ day: 'numeric', month: 'long', year: 'numeric' });
const dateAndTime = dateFormat({ dateStyle: 'short', timeStyle: 'medium' });
const monthAndYear = dateFormat({ month: 'long', year: 'numeric' });

/** A date with no time is a day in São Paulo; read as midnight UTC it would show as the day before. */
function instant(value: string): Date | undefined {
  const date = new Date(/^\d{4}-\d\d-\d\d$/.test(value) ? `${value}T12:00:00-03:00` : value);
  return Number.isNaN(date.getTime()) ? undefined : date;
}

function formatWith(format: Intl.DateTimeFormat, value: string): string {
  const date = instant(value);
  return date ? format.format(date) : '';
}

export const formatDate = (value: string) => formatWith(longDate, value);
/** As a spreadsheet reads it: `25/12/2026 14:05:09`. */
export const formatDateTime = (value: string) => formatWith(dateAndTime, value).replace(',', '');
export const formatMonth = (value: string) => formatWith(monthAndYear, value);

/** Written out here because `formatRange` differs between ICU versions, and so between server and browser. */
export function formatDateRange(start: string, end: string): string {
  const [first, last] = [formatDate(start).split(' de '), formatDate(end).split(' de ')];
  if (first.length < 3) return last.join(' de ');
  const differing = first.findLastIndex((part, index) => part !== last[index]) + 1;
  if (!differing || last.length < 3) return first.join(' de ');
  return `${first.slice(0, differing).join(' de ')} a ${last.join(' de ')}`;
}

/** The day in São Paulo, as YYYY-MM-DD. */
export function dayOf(date: Date): string {
  return dateFormat({ dateStyle: 'short' }).format(date).split('/').reverse().join('-');
}

/** Whole amounts drop their cents, as in "R$ 3.900". */
export function formatPrice(reais: number): string {
  const minimumFractionDigits = Number.isInteger(reais) ? 0 : 2;
  return reais.toLocaleString(LOCALE, { style: 'currency', currency: 'BRL', minimumFractionDigits });
}

export const formatNumber = (value: number) => value.toLocaleString(LOCALE);

export const countOf = (count: number, one: string, many: string) =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;
