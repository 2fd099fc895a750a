import fc from 'fast-check';
import { expect, it } from 'vitest';
import { networkOf } from './network';

it('counts an IPv6 network as one address, however it is written', () => {
  expect(networkOf('::ffff:192.0.2.1')).toBe('192.0.2.1');
  const half = fc.array(fc.oneof(fc.constant(0), fc.nat(0xffff)), { minLength: 4, maxLength: 4 });
  const hex = (groups) => groups.map((group) => group.toString(16)).join(':');
  fc.assert(
    fc.property(half, half, (network, host) => {
      const full = hex([...network, ...host]);
      expect(networkOf(full.toUpperCase())).toBe(hex(network));
      expect(networkOf(new URL(`http://[${full}]`).hostname.slice(1, -1))).toBe(hex(network));
    }),
    { seed: 1 },
  );
});

it('keeps only the start of what is no address', () => {
  expect(networkOf('')).toBe('');
  expect(networkOf('unknown'.repeat(100))).toHaveLength(45);
});
