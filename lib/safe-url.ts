const SAFE_SCHEMES = ['https:', 'http:', 'mailto:', 'tel:'];

/** The Studio validates addresses, but the API does not: anything that could run script is dropped here. */
export function safeUrl(url: string | null | undefined): string | undefined {
  try {
    const parsed = new URL(url ?? '');
    return SAFE_SCHEMES.includes(parsed.protocol) ? parsed.href : undefined;
  } catch {
    return undefined;
  }
}
