import type { ListenEvent } from '../../lib/listen-protocol';
import { type Listener, ListenSocket } from './listen-socket';

const LISTEN_PATH = /^\/v[\w-]+\/data\/listen\//;

/** The Studio has no event that resets a form. It refetches one only after being away for more than 20 s. */
const AWAY_BEFORE_REFETCH_MS = 21_000;

/** As much of `EventSource` as `@sanity/client` uses. */
class SocketEventSource extends EventTarget implements Listener {
  readonly CONNECTING = 0;
  readonly OPEN = 1;
  readonly CLOSED = 2;
  readyState = this.CONNECTING;
  lastEventId = '';
  readonly search;
  readonly #socket;
  #stop;

  constructor(
    readonly url: string,
    socket: ListenSocket,
  ) {
    super();
    this.search = new URL(url).search;
    this.#socket = socket;
    this.#stop = socket.add(this);
  }

  receive(events: ListenEvent[]): void {
    if (events.some(({ type }) => type === 'reset')) return this.#startOver();
    for (const { type, data } of events) {
      if (type === 'welcome') {
        this.readyState = this.OPEN;
        this.dispatchEvent(new Event('open'));
      }
      this.dispatchEvent(
        new MessageEvent(type, { data: JSON.stringify(data), lastEventId: this.lastEventId }),
      );
    }
  }

  /** A list takes a drop before its first `welcome` for a fatal error, so that one just goes on waiting. */
  reportDrop(): void {
    if (this.readyState !== this.OPEN) return;
    this.readyState = this.CONNECTING;
    this.dispatchEvent(new Event('error'));
  }

  close(): void {
    this.readyState = this.CLOSED;
    this.#stop();
  }

  #startOver(): void {
    this.#stop();
    this.lastEventId = '';
    const timer = setTimeout(() => (this.#stop = this.#socket.add(this)), AWAY_BEFORE_REFETCH_MS);
    this.#stop = () => clearTimeout(timer);
    this.reportDrop();
  }
}

/** A tab has a dozen listeners, and HTTP/1.1 gives it six connections. Other event streams are left as they are. */
export function carryListenersOverSocket(): void {
  let socket: ListenSocket | undefined;
  globalThis.EventSource = new Proxy(EventSource, {
    construct(NativeEventSource, [given, options]: ConstructorParameters<typeof EventSource>) {
      const url = new URL(given, location.href);
      if (!LISTEN_PATH.test(url.pathname)) return new NativeEventSource(given, options);
      socket ??= new ListenSocket(new URL(url.pathname, url));
      return new SocketEventSource(url.href, socket);
    },
  });
}
