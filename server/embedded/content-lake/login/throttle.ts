import { LRUCache } from 'lru-cache';
import { networkOf } from '../../../network';
import { nameKey } from './names';

const MINUTE_MS = 60_000;
/** More than can be tried in the longest window, since passwords are checked one at a time. */
const MAX_REMEMBERED = 10_000;

const BY_NAME_AT_ADDRESS = { failures: 5, windowMs: 5 * MINUTE_MS };
const BY_ADDRESS = { failures: 20, windowMs: 5 * MINUTE_MS };
/** Out of one address's reach, and short, because this is the one that strangers can fill for somebody else. */
const BY_NAME = { failures: 15, windowMs: MINUTE_MS };

type Attempt = { waitSeconds: number } | { succeeded(): void };

export class LoginThrottle {
  readonly #windows = new LRUCache<string, { failures: number; endsAt: number }>({ max: MAX_REMEMBERED });
  /** Where each editor has logged in from. Failures elsewhere do not shut them out there. */
  readonly #familiar = new LRUCache<string, true>({ max: MAX_REMEMBERED });

  /** Counts as a failure until it succeeds, so that guesses sent all at once are counted too. */
  attempt(name: string, address: string): Attempt {
    const now = Date.now();
    const [who, where] = [`name ${nameKey(name)}`, `address ${networkOf(address)}`];
    const pair = `${where}\n${who}`;
    const counts = [
      { key: pair, limit: BY_NAME_AT_ADDRESS },
      { key: where, limit: BY_ADDRESS },
      ...(this.#familiar.has(pair) ? [] : [{ key: who, limit: BY_NAME }]),
    ].map(({ key, limit }) => {
      const open = this.#windows.get(key);
      const window = open && open.endsAt > now ? open : { failures: 0, endsAt: now + limit.windowMs };
      return { key, window, isFull: window.failures >= limit.failures };
    });

    const ends = counts.filter(({ isFull }) => isFull).map(({ window }) => window.endsAt);
    if (ends.length > 0) return { waitSeconds: Math.ceil((Math.max(...ends) - now) / 1000) };

    for (const { key, window } of counts) {
      window.failures += 1;
      this.#windows.set(key, window);
    }
    return {
      succeeded: () => {
        for (const { window } of counts) window.failures -= 1;
        this.#windows.delete(pair);
        this.#familiar.set(pair, true);
      },
    };
  }
}
