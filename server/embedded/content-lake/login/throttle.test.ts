import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { LoginThrottle } from './throttle';

let throttle;
beforeEach(() => {
  vi.useFakeTimers();
  throttle = new LoginThrottle();
});
afterEach(() => vi.useRealTimers());

const waitFor = (name, address) => throttle.attempt(name, address).waitSeconds;
/** How many of these attempts are let through, all of which then fail. */
const admitted = (count, attemptOf) =>
  Array.from({ length: count }, (_, index) => waitFor(...attemptOf(index))).filter((wait) => !wait).length;

it('gives an address five tries at a name in five minutes, and the editor can still log in elsewhere', () => {
  expect(admitted(100, (index) => [index % 2 ? 'José' : 'jose', '192.0.2.1'])).toBe(5);
  expect(waitFor('José', '192.0.2.1')).toBe(300);
  expect(waitFor('José', '192.0.2.2')).toBeUndefined();
  vi.advanceTimersByTime(300_000);
  expect(waitFor('José', '192.0.2.1')).toBeUndefined();
});

it('gives an address twenty tries over all names', () => {
  expect(admitted(100, (index) => [`name ${index}`, '192.0.2.1'])).toBe(20);
});

it('closes a name guessed at from many addresses for a minute, except where its owner has logged in', () => {
  throttle.attempt('ana', '198.51.100.1').succeeded();
  expect(admitted(100, (index) => ['ana', `192.0.2.${index}`])).toBe(15);
  expect(waitFor('ana', '198.51.100.1')).toBeUndefined();
  expect(waitFor('ana', '198.51.100.2')).toBe(60);
  vi.advanceTimersByTime(60_000);
  expect(waitFor('ana', '198.51.100.2')).toBeUndefined();
});

it("does not count successes, nor let one editor's wipe out the failures at another's name", () => {
  expect(admitted(5, () => ['ana', '192.0.2.1'])).toBe(5);
  for (let login = 0; login < 50; login++) throttle.attempt('bia', '192.0.2.1').succeeded();
  expect(waitFor('ana', '192.0.2.1')).toBe(300);
});

it('forgets the oldest failures rather than grow without end', () => {
  admitted(5, () => ['ana', '192.0.2.1']);
  admitted(4000, (index) => [`name ${index}`, `2001:db8:${index}::1`]);
  expect(waitFor('ana', '192.0.2.1')).toBeUndefined();
});
