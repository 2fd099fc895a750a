import { expect, it } from 'vitest';
import { isOwnOrigin } from './origins';

it.each([
  ['https://site.example', 'site.example', true],
  ['https://site.example', '10.0.0.2:3000', true],
  ['http://127.0.0.1:3000', '127.0.0.1:3000', true],
  ['http://site.example', 'site.example', false],
  ['https://blog.site.example', 'site.example', false],
  ['https://site.example.other.example', 'site.example', false],
  ['http://localhost:3001', 'localhost:3000', false],
  ['null', 'site.example', false],
  [undefined, undefined, false],
])('takes %s, sent to %s, for ours: %s', (origin, host, isOurs) => {
  expect(isOwnOrigin(origin, { siteUrl: 'https://site.example', host })).toBe(isOurs);
});
