/**
 * A browser's first use of `Intl` blocks a phone for about a tenth of a second. So a page carries the dates and numbers
 * that the server formatted for it, and hydration looks them up. It then also agrees with the server whatever its ICU.
 */
export type Formatted = Record<string, string>;

export const FORMATTED_ID = 'formatted';

let known: Formatted | undefined;

export function remembered<Value extends string | number>(name: string, format: (value: Value) => string) {
  return (value: Value) => (known ? (known[`${name} ${value}`] ??= format(value)) : format(value));
}

/** `render` must be synchronous, so that no other page's values are taken for its own. */
export function recordFormatted<Result>(render: () => Result): { result: Result; formatted: Formatted } {
  known = {};
  try {
    return { result: render(), formatted: known };
  } finally {
    known = undefined;
  }
}

export function recallFormatted(): void {
  known = JSON.parse(document.getElementById(FORMATTED_ID)?.textContent ?? '{}');
}
