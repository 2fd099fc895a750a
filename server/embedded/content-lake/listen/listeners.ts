import type { ListenEvent } from '../../../../lib/listen-protocol';
import { ApiError, unavailable } from '../errors';
import { HEARTBEAT_MS } from '../http/event-stream';
import { MAX_DOCUMENT_LISTENERS } from '../limits';
import type { Commit } from '../store/document';
import type { Store } from '../store/store';
import type { Subscription } from './subscription';

/** No transaction can have this id. */
const START_OF_LOG = '-';

/** How events reach a listener. `position` is what it should send back to resume after them. */
export type Channel = { send(events: ListenEvent[], position: string): void; close(): void };

export const channelError = ({ type, message }: ApiError): ListenEvent => ({
  type: 'channelError',
  data: { error: { type, description: message } },
});

/** A position is the id of a transaction in the log on disk, so it outlives a restart. */
export class Listeners {
  readonly #subscriptions = new Map<Channel, Subscription>();
  readonly #store;
  #position;
  /** A tab's dozen listeners come back together, most of them from one position. */
  #lastReplay: { position: string; commits: Commit[] | undefined } | undefined;
  /** Also moves a quiet listener's position on, or history would be pruned from under it. */
  readonly #heartbeat = setInterval(() => {
    for (const channel of this.#subscriptions.keys()) channel.send([], this.#position);
  }, HEARTBEAT_MS).unref();

  constructor(store: Store) {
    this.#store = store;
    this.#position = store.log.lastTransactionId() ?? START_OF_LOG;
  }

  get count(): number {
    return this.#subscriptions.size;
  }

  /**
   * What was missed comes before `welcome`, on which a client may refetch: older events would then not fit its documents.
   * `reset` takes their place when they cannot all be told.
   */
  add(channel: Channel, subscription: Subscription, resumeAt = this.#position): void {
    if (this.#subscriptions.size >= MAX_DOCUMENT_LISTENERS)
      throw unavailable(`The limit of ${MAX_DOCUMENT_LISTENERS} listeners is reached.`);
    const missed = this.#commitsAfter(resumeAt);
    this.#subscriptions.set(channel, subscription);
    for (const commit of missed ?? []) this.#deliver(channel, commit);
    if (!this.#subscriptions.has(channel)) return;
    const reset: ListenEvent[] = missed ? [] : [{ type: 'reset', data: {} }];
    channel.send([...reset, { type: 'welcome', data: { listenerName: 'embedded' } }], this.#position);
  }

  remove(channel: Channel): void {
    this.#subscriptions.delete(channel);
  }

  announce(commit: Commit): void {
    this.#position = commit.transactionId;
    this.#lastReplay = undefined;
    for (const channel of this.#subscriptions.keys()) this.#deliver(channel, commit);
  }

  close(): void {
    clearInterval(this.#heartbeat);
    for (const channel of this.#subscriptions.keys()) channel.close();
    this.#subscriptions.clear();
  }

  #commitsAfter(position: string): Commit[] | undefined {
    if (position === this.#position) return [];
    if (this.#lastReplay?.position === position) return this.#lastReplay.commits;
    const { log } = this.#store;
    const sequence = position === START_OF_LOG ? 0 : log.positionOf(position);
    const commits = sequence === undefined ? undefined : log.commitsAfter(sequence);
    this.#lastReplay = { position, commits };
    return commits;
  }

  #deliver(channel: Channel, commit: Commit): void {
    try {
      const events = this.#subscriptions.get(channel)?.(commit) ?? [];
      if (events.length > 0) channel.send(events, commit.transactionId);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      // The commit is already on disk, and one listener's filter must not fail it.
      this.remove(channel);
      channel.send([channelError(error)], commit.transactionId);
      channel.close();
    }
  }
}
