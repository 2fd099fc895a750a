/**
 * Remix's Express adapter reads a body as fast as it comes, so a download that stalls would pile up in memory. A large
 * body therefore watches the visitor's connection itself.
 */
import { AsyncLocalStorage } from 'node:async_hooks';
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import type { Readable } from 'node:stream';
import type { LoadContext } from '../../../lib/site-build';

const connection = new AsyncLocalStorage<Socket>();

/** For remix-serve, which gives a route no load context. It slows every request a little, so our server does without. */
export function followConnections(): void {
  subscribe('http.server.request.start', (message) => connection.enterWith(Object(message).socket));
}

export const socketOf = ({ socket }: LoadContext) => socket ?? connection.getStore();

function untilDrainedOrClosed(socket: Socket): Promise<void> {
  return new Promise((resolve) => {
    const goOn = () => {
      socket.off('drain', goOn).off('close', goOn);
      resolve();
    };
    socket.on('drain', goOn).on('close', goOn);
  });
}

/** A body that takes each chunk only when the visitor has room for it, and ends quietly if they leave. */
export function atVisitorsPace(source: Readable, socket?: Socket): ReadableStream<Uint8Array> {
  // A failure reaches the reader by the iterator, which listens only once it has begun.
  const chunks = source.on('error', () => {})[Symbol.asyncIterator]();
  return new ReadableStream({
    async pull(stream) {
      if (socket?.writableNeedDrain) await untilDrainedOrClosed(socket);
      const { done, value } = await chunks.next().catch((error: unknown) => {
        if (!socket?.destroyed) throw error;
        return { done: true, value: undefined };
      });
      if (!done && !socket?.destroyed) return stream.enqueue(value);
      source.destroy();
      stream.close();
    },
    cancel: () => void source.destroy(),
  });
}
