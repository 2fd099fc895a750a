import type { ServerResponse } from 'node:http';
import { CACHE } from '../../../../lib/cache-policies';

/** How often an open stream or socket speaks, when it has nothing to tell. */
export const HEARTBEAT_MS = 15_000;

export const EVENT_STREAM_HEADERS = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  // These two keep compression and proxies from holding events back.
  'Cache-Control': `${CACHE.never}, no-transform`,
  'X-Accel-Buffering': 'no',
  // Or the socket of an ended stream would idle, and hold up the server's shutdown.
  Connection: 'close',
};

/**
 * Left alone, Node holds a write until the next tick, by when a mutation's reply would have overtaken its event.
 * The two calls must be paired: from Node 22 on, an `uncork` too many holds back every later write.
 */
export function writeNow(response: ServerResponse, text: string): void {
  response.cork();
  response.write(text);
  response.uncork();
}
