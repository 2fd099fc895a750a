import ipaddr from 'ipaddr.js';

/** One IPv6 subscriber has a whole /64 to choose addresses from, which is four groups. */
const IPV6_PREFIX_GROUPS = 4;
const MAX_ADDRESS_LENGTH = 45;

/** What a limit counts a caller by. Behind a proxy the address is a header's text, and may be anything. */
export function networkOf(address: string): string {
  if (!ipaddr.isValid(address)) return address.slice(0, MAX_ADDRESS_LENGTH);
  const ip = ipaddr.process(address);
  return ip.kind() === 'ipv4'
    ? ip.toString()
    : ip.toNormalizedString().split(':', IPV6_PREFIX_GROUPS).join(':');
}
