import type { Server, ServerResponse } from 'node:http';
import { setTimeout as delay } from 'node:timers/promises';

/** Under the ten seconds that Docker allows between SIGTERM and SIGKILL, leaving time to close the stores. */
const DRAIN_DEADLINE_MS = 8_000;

export const isEventStream = (response: ServerResponse) =>
  String(response.getHeader('Content-Type')).startsWith('text/event-stream');

function endConnectionAfter(response: ServerResponse) {
  if (!response.headersSent) response.setHeader('Connection', 'close');
}

/**
 * Gives a function that closes the port and resolves once the requests in flight are answered.
 * `server.close` alone would also wait for event streams, which never end.
 */
export function drainable(server: Server, deadlineMs = DRAIN_DEADLINE_MS): () => Promise<void> {
  const inFlight = new Set<ServerResponse>();
  server.on('request', (_request, response) => {
    // A cached page has already left, if its handler came first, and watching it would add a tenth to its cost.
    if (response.writableFinished) return;
    inFlight.add(response);
    response.once('close', () => inFlight.delete(response));
  });

  async function finishRequests() {
    // A Set's iterator also visits what is added meanwhile, such as a late request on an open connection.
    for (const response of inFlight) {
      if (!isEventStream(response)) await new Promise((resolve) => response.once('close', resolve));
    }
  }

  return async () => {
    server.close();
    // A connection that was busy just now outlives `close`, and a proxy would go on sending it requests until the cut.
    inFlight.forEach(endConnectionAfter);
    server.prependListener('request', (_request, response) => endConnectionAfter(response));
    await Promise.race([finishRequests(), delay(deadlineMs, undefined, { ref: false })]);
    server.closeAllConnections();
  };
}
