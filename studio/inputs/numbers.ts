/** Numbers as they are typed in Brazil. */

/** `4.500` and `4.500,00`. */
const GROUPED = /^(-?[1-9]\d{0,2}(?:[. ]\d{3})+)(?:,(\d{0,2}))?$/;
/** `4500`, `4,8` and `4.8`. Three decimals are refused: `4,500` may mean either 4.5 or 4500. */
const PLAIN = /^(-?\d+)(?:[.,](\d{0,2}))?$/;

export function readNumber(typed: string): number | undefined {
  const text = typed
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/^R?\$ ?| ?(reais|real)$/gi, '');
  const [, whole, decimals = ''] = GROUPED.exec(text) ?? PLAIN.exec(text) ?? [];
  if (!whole) return undefined;
  const number = Number(`${whole.replace(/[. ]/g, '')}.${decimals}`);
  return Math.abs(number) <= Number.MAX_SAFE_INTEGER ? number : undefined;
}

export const showNumber = (number: number, minimumFractionDigits = 0) =>
  number.toLocaleString('pt-BR', { minimumFractionDigits, maximumFractionDigits: 20 });
