import { expect, it } from 'vitest';
import { isCrossSite, readFields } from './request.server';

it.each([
  ['192.0.2.7:3000', 'http://192.0.2.7:3000', false],
  ['[2001:db8::7]', 'http://[2001:db8::7]', false],
  ['192.0.2.7:3000', 'http://192.0.2.8:3000', true],
  ['outro.example', 'http://outro.example', true],
])('judges a post to %s from %s, over plain http, as cross-site: %s', (Host, Origin, expected) => {
  expect(isCrossSite(new Headers({ Host, Origin }), 'http://localhost:3000')).toBe(expected);
});

it('stops reading a body that states no length and never ends', async () => {
  const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1024)) });
  expect(
    await readFields(new Request('http://site/', { method: 'POST', body, duplex: 'half' })),
  ).toBeUndefined();
});
