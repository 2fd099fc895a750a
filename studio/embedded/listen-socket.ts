import type { ListenCommand, ListenEvent } from '../../lib/listen-protocol';
import { pauseBefore } from './resend';
import { session, whenLoggedIn } from './session';

/** Told of a drop, the Studio locks its forms and drops keystrokes. A restart is shorter than this, and goes untold. */
const QUIET_OUTAGE_MS = 30_000;
/** The lake speaks every 15 s, so a connection this silent has died without closing. */
const SILENCE_MS = 45_000;

type Frame = { id: number; events: ListenEvent[]; position?: string };

export type Listener = {
  search: string;
  lastEventId: string;
  receive(events: ListenEvent[]): void;
  reportDrop(): void;
};

/** One WebSocket for all of a tab's listeners. After a drop it reconnects, and resumes each where it was. */
export class ListenSocket {
  readonly #listeners = new Map<number, Listener>();
  #socket: WebSocket | undefined;
  #lastId = 0;
  #attempts = 0;
  #outage: ReturnType<typeof setTimeout> | undefined;
  #silence: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly url: URL) {
    this.#connect();
  }

  /** Gives a function that stops the listener. */
  add(listener: Listener): () => void {
    const id = ++this.#lastId;
    this.#listeners.set(id, listener);
    this.#listen(id, listener);
    return () => {
      this.#listeners.delete(id);
      this.#send({ type: 'stop', id });
    };
  }

  #listen(id: number, { search, lastEventId }: Listener): void {
    this.#send({ type: 'listen', id, search, position: lastEventId || undefined });
  }

  #send(command: ListenCommand): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(command));
  }

  #connect(): void {
    const socket = new WebSocket(this.url.href.replace(/^http/, 'ws'));
    this.#socket = socket;
    socket.onopen = () => this.#listeners.forEach((listener, id) => this.#listen(id, listener));
    socket.onmessage = ({ data }: MessageEvent<string>) => this.#receive(JSON.parse(data));
    socket.onclose = () => this.#drop(socket);
  }

  #receive({ id, events, position }: Frame): void {
    this.#attempts = 0;
    clearTimeout(this.#outage);
    this.#outage = undefined;
    clearTimeout(this.#silence);
    this.#silence = setTimeout(() => this.#socket && this.#drop(this.#socket), SILENCE_MS);

    const listener = this.#listeners.get(id);
    if (listener && position) listener.lastEventId = position;
    listener?.receive(events);
  }

  #drop(socket: WebSocket): void {
    socket.onclose = socket.onmessage = null;
    socket.close();
    this.#socket = undefined;
    clearTimeout(this.#silence);
    // An ended login has its own notice, and the editor may go on typing under it.
    this.#outage ??= setTimeout(
      () => session.value.hasEnded || this.#listeners.forEach((listener) => listener.reportDrop()),
      QUIET_OUTAGE_MS,
    );
    // A browser does not say why a socket was closed or refused, and the reason may be that the login has ended.
    setTimeout(() => whenLoggedIn.subscribe(() => this.#connect()), pauseBefore(++this.#attempts + 2));
  }
}
