import { expect, it } from 'vitest';
import { securityHeaders } from './security-headers';

it.each([
  ['https://www.atalaia.example', true],
  ['http://localhost:3000', false],
])('for %s, sending HSTS is %s', (siteUrl, sent) => {
  expect(new Headers(securityHeaders(siteUrl)).has('Strict-Transport-Security')).toBe(sent);
});
