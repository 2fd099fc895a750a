import fc from 'fast-check';
import { expect, it } from 'vitest';
import { networkOf } from './ip-network';

it('takes an IPv4 address whole, however a socket or a proxy writes it', () => {
  for (const ip of ['192.0.2.1', '::ffff:192.0.2.1', '192.0.2.1:51234'])
    expect(networkOf(ip)).toBe('192.0.2.1');
});

it('takes the /56 of an IPv6 address, in any spelling', () => {
  const bytes = (length) => fc.uint8Array({ minLength: length, maxLength: length });
  const property = fc.property(bytes(6), bytes(9), (prefix, rest) => {
    const network = [0x20, ...prefix];
    const full = Buffer.from([...network, ...rest])
      .toString('hex')
      .match(/..../g)
      .join(':');
    for (const ip of [full.toUpperCase(), new URL(`http://[${full}]:8443`).host])
      expect(networkOf(ip)).toBe(network.join('.'));
  });
  fc.assert(property, { seed: 1 });
});

it('gives nothing for a text that is no IP', () => {
  for (const text of [undefined, '', 'unknown'.repeat(100)]) expect(networkOf(text)).toBeUndefined();
});
