import { STATUS_CODES, type IncomingMessage } from 'node:http';
import type { Duplex } from 'node:stream';
import { WebSocketServer, type WebSocket } from 'ws';
import { ApiError, datasetNotFound, unavailable } from '../errors';
import { type Access, type Caller, closeWithSession } from '../http/access';
import { asApiError } from '../http/error-reply';
import { HEARTBEAT_MS } from '../http/event-stream';
import { MAX_SOCKET_MESSAGE_BYTES, MAX_SOCKETS } from '../limits';
import type { Listeners } from '../listen/listeners';
import { serveListeners } from './listen-socket';
import { Presence } from './presence';

const SOCKET_PATH = /^\/v(?:1|X|\d{4}-\d{2}-\d{2})\/(socket|data\/listen)\/([^/?]+)(?:\?|$)/;

type Options = { access: Access; listeners: Listeners; dataset: string; origin?: string };

function refuse(socket: Duplex, { status, type, message }: ApiError) {
  const body = JSON.stringify({ error: { type, description: message } });
  const headers = `Connection: close\r\nContent-Type: application/json\r\nContent-Length: ${Buffer.byteLength(body)}`;
  // Node takes its own error handler off a socket that it hands over.
  socket.on('error', () => socket.destroy());
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\n${headers}\r\n\r\n${body}`, () =>
    socket.destroy(),
  );
}

export class Sockets {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: MAX_SOCKET_MESSAGE_BYTES });
  readonly #presence = new Presence();
  readonly #owesPong = new WeakSet<WebSocket>();
  readonly #heartbeat = setInterval(() => {
    for (const socket of this.#server.clients) {
      if (this.#owesPong.has(socket)) socket.terminate();
      else socket.ping();
      this.#owesPong.add(socket);
    }
  }, HEARTBEAT_MS).unref();

  constructor(private readonly options: Options) {}

  upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): boolean {
    const [, service, dataset] = SOCKET_PATH.exec(request.url ?? '') ?? [];
    if (!dataset || request.headers.upgrade?.toLowerCase() !== 'websocket') return false;
    try {
      const caller = this.#admit(request, dataset);
      const origin = this.options.origin ?? request.headers.origin ?? `http://${request.headers.host}`;
      this.#server.handleUpgrade(request, socket, head, (webSocket) => {
        this.#watch(webSocket, caller);
        const peer = { socket: webSocket, identity: caller.identity, origin };
        if (service === 'socket') this.#presence.join(peer);
        else serveListeners(this.options.listeners, peer);
      });
    } catch (error) {
      refuse(socket, asApiError(error));
    }
    return true;
  }

  /** With no closing handshake, which would wait on the other end. */
  close(): void {
    clearInterval(this.#heartbeat);
    this.#server.close();
    for (const socket of this.#server.clients) socket.terminate();
  }

  #admit(request: IncomingMessage, dataset: string) {
    const caller = this.options.access.reader(request);
    if (dataset !== this.options.dataset) throw datasetNotFound(dataset);
    if (this.#server.clients.size >= MAX_SOCKETS)
      throw unavailable(`The limit of ${MAX_SOCKETS} sockets is reached.`);
    return caller;
  }

  #watch(socket: WebSocket, caller: Caller): void {
    closeWithSession(caller, socket, () => socket.terminate());
    socket.on('pong', () => this.#owesPong.delete(socket));
    // `ws` has already told the other end what was wrong with its frame.
    socket.on('error', () => socket.close());
  }
}
