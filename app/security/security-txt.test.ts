import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseSettings } from '../../lib/settings.server';
import { writeSecurityTxt } from './security-txt';

const DAY_MS = 86_400_000;

it('expires months ahead and within a year, on any day', () => {
  const days = fc.date({ min: new Date('2020'), max: new Date('2200'), noInvalidDate: true });
  fc.assert(
    fc.property(days, (now) => {
      const text = writeSecurityTxt({ contact: 'mailto:a@b.example', siteUrl: 'https://b.example' }, now);
      const daysLeft = (Date.parse(/^Expires: (.+)$/m.exec(text)[1]) - now.getTime()) / DAY_MS;
      expect(daysLeft).toBeGreaterThan(140);
      expect(daysLeft).toBeLessThan(365);
    }),
    { seed: 1 },
  );
});

it.each([
  ['SECURITY_CONTACT', 'segurança'],
  ['SECURITY_CONTACT', 'https://a.example/\nExpires: 1999'],
  ['SECURITY_POLICY_URL', 'http://a.example/politica'],
])('refuses %s=%j by name', (name, value) => {
  expect(() => parseSettings({ [name]: value })).toThrow(name);
});
