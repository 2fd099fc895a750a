import type { LiveEvent, SanityClient } from '@sanity/client';
import { log } from '../../lib/log.server';

const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 30_000;
const WELCOME_DEADLINE_MS = 10_000;
/** A new connection empties every cache, so this is also the greatest age of anything in them. */
const RENEW_EVERY_MS = 3_600_000;

type LiveEvents = {
  /** Whether a change would be heard of right now. */
  isLive(): boolean;
  /** Drops the connection and makes another at once. */
  renew(): void;
  stop(): void;
};

/**
 * Calls `onChange` whenever published content may have changed: on each event, and on each gap in the stream.
 * The client gives up for good after bad JSON, an error event or most 4xx, so all reconnecting is done here.
 */
export function watchLiveEvents(client: SanityClient, onChange: () => void): LiveEvents {
  let live = false;
  let failures = 0;
  let subscription: { unsubscribe(): void } | undefined;
  let timer: NodeJS.Timeout | undefined;

  function after(ms: number, action: () => void) {
    clearTimeout(timer);
    timer = setTimeout(action, ms).unref();
  }

  function stop() {
    clearTimeout(timer);
    subscription?.unsubscribe();
    live = false;
  }

  function reconnect(cause: unknown) {
    stop();
    onChange();
    if (failures === 0)
      log.warn(
        { cause: String(cause).slice(0, 100) },
        'Live content events stopped; queries go uncached until they resume',
      );
    after(Math.min(FIRST_RETRY_MS * 2 ** failures++, LONGEST_RETRY_MS), subscribe);
  }

  function receive({ type }: LiveEvent) {
    if (type === 'reconnect' || type === 'goaway') return reconnect(`The stream reported "${type}"`);
    if (failures > 0) log.info('Live content events resumed');
    if (!live) after(RENEW_EVERY_MS, renew);
    failures = 0;
    live = true;
    onChange();
  }

  function subscribe() {
    after(WELCOME_DEADLINE_MS, () => reconnect('The stream did not open'));
    subscription = client.live.events().subscribe({ next: receive, error: reconnect });
  }

  function renew() {
    stop();
    onChange();
    subscribe();
  }

  subscribe();
  return { isLive: () => live, renew, stop };
}
