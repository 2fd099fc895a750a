import { afterEach, expect, it, vi } from 'vitest';
import {
  createRateLimit,
  forwardedIp,
  POSTS_PER_NETWORK,
  POSTS_WITHOUT_IP,
  WINDOW_SECONDS,
} from './rate-limit.server';

afterEach(() => void vi.useRealTimers());

async function exhaustedBy(address, posts = POSTS_PER_NETWORK) {
  const isAllowed = createRateLimit(Buffer.from('fixed'));
  for (let count = 0; count < posts; count++) expect(await isAllowed(address)).toBe(true);
  return isAllowed;
}

it.each([
  ['192.0.2.1', '::ffff:192.0.2.1', '192.0.2.2'],
  ['192.0.2.1:50001', '192.0.2.1:50002', '192.0.2.2:50001'],
  ['2001:db8:0:1::1', '[2001:DB8:0:ff::2]:443', '2001:db8:0:100::1'],
])('counts %s together with %s, and apart from %s', async (address, same, other) => {
  const isAllowed = await exhaustedBy(address);
  expect([await isAllowed(same), await isAllowed(other)]).toEqual([false, true]);
});

it('gives all unknown addresses one allowance, which returns with the next window', async () => {
  vi.useFakeTimers();
  const isAllowed = await exhaustedBy(undefined, POSTS_WITHOUT_IP);
  expect(await isAllowed('not an address')).toBe(false);
  vi.advanceTimersByTime(WINDOW_SECONDS * 1000);
  expect(await isAllowed(undefined)).toBe(true);
});

it('believes only what our own proxies forwarded', () => {
  const headers = new Headers({ 'X-Forwarded-For': 'claimed, client, proxy' });
  expect([0, 1, 2].map((proxies) => forwardedIp(headers, proxies))).toEqual([undefined, 'proxy', 'client']);
});
