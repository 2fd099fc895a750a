/**
 * Remix's Express adapter reads a body as fast as it comes, so a download that stalls would pile up in memory. A large
 * body therefore watches the visitor's connection itself. remix-serve gives a route no way to that, but Node does.
 */
import { AsyncLocalStorage } from 'node:async_hooks';
import { subscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import type { Socket } from 'node:net';

const connection = new AsyncLocalStorage<Socket>();

export function followConnections(): void {
  subscribe('http.server.request.start', (message) =>
    connection.enterWith((message as { socket: Socket }).socket),
  );
}

/** A body that takes each chunk only when the visitor has room for it, and ends quietly if they leave. */
export function atVisitorsPace(
  source: AsyncIterable<Uint8Array>,
  { signal }: Request,
): ReadableStream<Uint8Array> {
  const socket = connection.getStore();
  const chunks = source[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(stream) {
      try {
        if (socket?.writableNeedDrain) await once(socket, 'drain', { signal });
        const { done, value } = await chunks.next();
        if (done) stream.close();
        else stream.enqueue(value);
      } catch (error) {
        if (!signal.aborted && !socket?.destroyed) throw error;
        stream.close();
      }
    },
    cancel: () => void chunks.return?.(),
  });
}
