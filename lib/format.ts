import { remembered } from './formatted';

const LOCALE = 'pt-BR';
export const TIME_ZONE = 'America/Sao_Paulo';

/** Made on first use, which in a browser is often never. */
function dateFormat(options: Intl.DateTimeFormatOptions): (date: Date) => string {
  let format: Intl.DateTimeFormat | undefined;
  return (date) =>
    (format ??= new Intl.DateTimeFormat(LOCALE, { timeZone: TIME_ZONE, ...options })).format(date);
}

/** A date with no time is a day in São Paulo; read as midnight UTC it would show as the day before. */
function instant(value: string): Date | undefined {
  const date = new Date(/^\d{4}-\d\d-\d\d$/.test(value) ? `${value}T12:00:00-03:00` : value);
  return Number.isNaN(date.getTime()) ? undefined : date;
}

function textFormat(options: Intl.DateTimeFormatOptions): (value: string) => string {
  const format = dateFormat(options);
  return (value) => {
    const date = instant(value);
    return date ? format(date) : '';
  };
}

const dateAndTime = textFormat({ dateStyle: 'short', timeStyle: 'medium' });
const shortDate = dateFormat({ dateStyle: 'short' });

export const formatDate = remembered('date', textFormat({ day: 'numeric', month: 'long', year: 'numeric' }));
export const formatMonth = remembered('month', textFormat({ month: 'long', year: 'numeric' }));
/** As a spreadsheet reads it: `25/12/2026 14:05:09`. */
export const formatDateTime = (value: string) => dateAndTime(value).replace(',', '');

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
  return shortDate(date).split('/').reverse().join('-');
}

/** Whole amounts drop their cents, as in "R$ 3.900". */
export const formatPrice = remembered('price', (reais: number) => {
  const minimumFractionDigits = Number.isInteger(reais) ? 0 : 2;
  return reais.toLocaleString(LOCALE, { style: 'currency', currency: 'BRL', minimumFractionDigits });
});

export const formatNumber = remembered('number', (value: number) => value.toLocaleString(LOCALE));

export const countOf = (count: number, one: string, many: string) =>
  `${formatNumber(count)} ${count === 1 ? one : many}`;
