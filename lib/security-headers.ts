const YEAR_SECONDS = 365 * 24 * 60 * 60;
const UNUSED_FEATURES = ['camera', 'display-capture', 'geolocation', 'microphone', 'midi', 'payment', 'usb'];

export const CSP = 'Content-Security-Policy';

/** A directive with no sources is left out. */
export const writePolicy = (directives: Record<string, string[]>) =>
  Object.entries(directives)
    .flatMap(([name, sources]) => (sources.length > 0 ? `${name} ${sources.join(' ')}` : []))
    .join('; ');

/** For what is not a page. Browsers draw XML, text and images with inline styles and icons of their own. */
const INERT_POLICY = writePolicy({
  'default-src': ["'none'"],
  'style-src': ["'unsafe-inline'"],
  'img-src': ["'self'", 'data:'],
  'base-uri': ["'none'"],
  'form-action': ["'none'"],
  'frame-ancestors': ["'self'"],
});

/** What every answer carries, unless it has a value of its own. None of it depends on the request. */
export function securityHeaders(siteUrl: string): [name: string, value: string][] {
  return Object.entries({
    [CSP]: INERT_POLICY,
    'X-Content-Type-Options': 'nosniff',
    'X-Frame-Options': 'SAMEORIGIN',
    'Referrer-Policy': 'strict-origin',
    'Permissions-Policy': UNUSED_FEATURES.map((feature) => `${feature}=()`).join(', '),
    ...(siteUrl.startsWith('https:') && {
      'Strict-Transport-Security': `max-age=${YEAR_SECONDS}; includeSubDomains`,
    }),
  });
}
