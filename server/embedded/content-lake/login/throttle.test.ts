import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { createLoginThrottle } from './throttle';

let attempt;
beforeEach(() => {
  vi.useFakeTimers();
  attempt = createLoginThrottle(Buffer.from('a fixed salt'));
});
afterEach(() => vi.useRealTimers());

const waitFor = async (name, ip) => (await attempt(name, ip)).waitSeconds;
const logIn = async (name, ip) => (await attempt(name, ip)).succeeded();

/** How many of these attempts are let through, all of which then fail. */
async function admitted(count, attemptOf) {
  let through = 0;
  for (let index = 0; index < count; index++) if (!(await waitFor(...attemptOf(index)))) through += 1;
  return through;
}

it('gives a network five tries at a name in five minutes, and the editor can still log in elsewhere', async () => {
  expect(await admitted(100, (index) => [index % 2 ? 'José' : 'jose', '192.0.2.1'])).toBe(5);
  expect(await waitFor('José', '192.0.2.1')).toBe(300);
  expect(await waitFor('José', '192.0.2.2')).toBeUndefined();
  vi.advanceTimersByTime(300_000);
  expect(await waitFor('José', '192.0.2.1')).toBeUndefined();
});

it('counts guesses that are sent all at once', async () => {
  const waits = await Promise.all(Array.from({ length: 100 }, () => waitFor('ana', '192.0.2.1')));
  expect(waits.filter((wait) => !wait)).toHaveLength(5);
});

it('gives a network twenty tries over all names', async () => {
  expect(await admitted(100, (index) => [`name ${index}`, `2001:db8:0:${index.toString(16)}::1`])).toBe(20);
});

it('closes a name guessed at from many networks for a minute, except where its owner has logged in', async () => {
  await logIn('ana', '198.51.100.1');
  expect(await admitted(100, (index) => ['ana', `192.0.2.${index}`])).toBe(15);
  expect(await waitFor('ana', '198.51.100.1')).toBeUndefined();
  expect(await waitFor('ana', '198.51.100.2')).toBe(60);
  vi.advanceTimersByTime(60_000);
  expect(await waitFor('ana', '198.51.100.2')).toBeUndefined();
});

it("does not count successes, nor let one editor's wipe out the failures at another's name", async () => {
  expect(await admitted(5, () => ['ana', '192.0.2.1'])).toBe(5);
  for (let login = 0; login < 50; login++) await logIn('bia', '192.0.2.1');
  expect(await waitFor('ana', '192.0.2.1')).toBe(300);
});
