import { createHmac, randomBytes } from 'node:crypto';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory } from 'rate-limiter-flexible';

export const WINDOW_SECONDS = 600;
export const POSTS_PER_ADDRESS = 20;
/** For all visitors together, where they cannot be told apart. */
export const POSTS_WITHOUT_ADDRESS = 300;
/** A subscriber is commonly given a whole /56, which is seven bytes. */
const IPV6_PREFIX_BYTES = 7;

/** What Express derives under `trust proxy`, for remix-serve. The entries left of our own proxies' are the client's claims. */
export function forwardedAddress(headers: Headers, trustedProxies: number): string | undefined {
  return trustedProxies
    ? headers.get('X-Forwarded-For')?.split(',').slice(-trustedProxies)[0]?.trim()
    : undefined;
}

function networkOf(address = ''): Uint8Array | undefined {
  // Some proxies add the client's port.
  const bare = address.replace(/^\[(.+)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2');
  if (!ipaddr.isValid(bare)) return undefined;
  return Uint8Array.from(ipaddr.process(bare).toByteArray().slice(0, IPV6_PREFIX_BYTES));
}

/** Gives a function that counts a post and says whether it is allowed. */
export function createRateLimit(salt: Uint8Array = randomBytes(16)) {
  const known = new RateLimiterMemory({ points: POSTS_PER_ADDRESS, duration: WINDOW_SECONDS });
  const unknown = new RateLimiterMemory({ points: POSTS_WITHOUT_ADDRESS, duration: WINDOW_SECONDS });
  // The limiter keeps any number of keys. Two bytes of a salted hash make at most 65,536, and none is an address.
  const counterOf = (network: Uint8Array) =>
    createHmac('sha256', salt).update(network).digest().readUInt16BE();

  return (address: string | undefined): Promise<boolean> => {
    const network = networkOf(address);
    return (network ? known.consume(counterOf(network)) : unknown.consume('all')).then(
      () => true,
      () => false,
    );
  };
}
