import ipaddr from 'ipaddr.js';

/** An IPv6 subscriber is commonly given a whole /56, which is seven bytes. An IPv4 address has only four. */
const NETWORK_BYTES = 7;
/** Some proxies add the client's port. */
const WITH_PORT = /^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/;

/** What every limit counts a caller by. Behind a proxy the IP is a header's text, and gives nothing if it is not one. */
export function networkOf(clientIp = ''): string | undefined {
  const ip = clientIp.replace(WITH_PORT, '$1$2');
  return ipaddr.isValid(ip) ? ipaddr.process(ip).toByteArray().slice(0, NETWORK_BYTES).join('.') : undefined;
}
