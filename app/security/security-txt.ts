const SECURITY_TXT_PATH = '/.well-known/security.txt';
/** RFC 9116 asks for less than a year. */
const VALID_MONTHS = 6;

type Details = { contact: string; policyUrl?: string; siteUrl: string };

/** Expires is counted from the start of the current month, so it never lapses, and the file changes only monthly. */
export function writeSecurityTxt({ contact, policyUrl, siteUrl }: Details, now: Date): string {
  const expires = new Date(Date.UTC(now.getUTCFullYear(), now.getUTCMonth() + VALID_MONTHS));
  return [
    `Contact: ${contact}`,
    `Expires: ${expires.toISOString()}`,
    ...(policyUrl ? [`Policy: ${policyUrl}`] : []),
    'Preferred-Languages: pt-BR, en',
    `Canonical: ${siteUrl}${SECURITY_TXT_PATH}`,
    '',
  ].join('\n');
}
