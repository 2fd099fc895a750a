/** How often an open stream or socket speaks, when it has nothing to tell. */
export const HEARTBEAT_MS = 15_000;

export const EVENT_STREAM_HEADERS = {
  'Content-Type': 'text/event-stream; charset=utf-8',
  // These two keep compression and proxies from holding events back.
  'Cache-Control': 'no-store, no-transform',
  'X-Accel-Buffering': 'no',
  // Or the socket of an ended stream would idle, and hold up the server's shutdown.
  Connection: 'close',
};
