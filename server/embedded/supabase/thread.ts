import { Worker } from 'node:worker_threads';
import { log } from '../../../lib/log.server';
import type { SupabaseState } from '../../../lib/site-build';
import { DatabaseStoppedError, type Failure, failureFrom } from './failure';
import type { Call, FromThread, Reply, ThreadSettings, ToThread } from './messages';

const CLOSE_DEADLINE_MS = 1_500;
const MAX_IN_FLIGHT = 1_000;

type Waiting = { resolve(reply: Reply): void; reject(error: Error): void };

/** The thread that holds the database. The first call starts it, and so does the first one after it has failed. */
export class DatabaseThread {
  state: SupabaseState = 'idle';
  readonly #settings;
  readonly #onStop;
  readonly #waiting = new Map<number, Waiting>();
  #worker: Worker | undefined;
  #lastId = 0;

  constructor(settings: ThreadSettings, onStop: (error: Error) => void) {
    this.#onStop = onStop;
    this.#settings = settings;
  }

  async call(call: Call): Promise<Reply> {
    if (this.state === 'closed') throw new Error('The embedded database is closed');
    if (this.#waiting.size >= MAX_IN_FLIGHT) throw new Error('Too many requests are waiting');
    const id = ++this.#lastId;
    (this.#worker ??= this.#start()).postMessage({ type: 'call', id, call } satisfies ToThread);
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  async close(): Promise<void> {
    this.state = 'closed';
    const worker = this.#worker;
    if (!worker) return;
    const deadline = setTimeout(() => void worker.terminate(), CLOSE_DEADLINE_MS);
    worker.postMessage({ type: 'close' } satisfies ToThread);
    await new Promise((resolve) => worker.once('exit', resolve));
    clearTimeout(deadline);
  }

  #start(): Worker {
    this.state = 'opening';
    const worker = new Worker(new URL('thread-entry.js', import.meta.url), {
      workerData: this.#settings,
      execArgv: [],
      stdout: true,
      stderr: true,
    });
    // `@supabase/lite` prints a failed statement with its values, which do not belong in a log.
    worker.stdout.resume();
    worker.stderr.resume();
    let failure: Failure | undefined;
    return worker
      .on('message', (message: FromThread) => {
        if (message.type === 'failure') failure ??= message.failure;
        else if (message.type === 'warning') log.warn(message.details, message.message);
        else this.#receive(message.id, message.reply);
      })
      .on('error', (error) => (failure ??= failureFrom(error)))
      .on('exit', () => {
        this.#worker = undefined;
        const error = new DatabaseStoppedError(failure ?? { words: 'its thread ended' });
        if (this.state !== 'closed') {
          this.state = 'failed';
          this.#onStop(error);
        }
        for (const { reject } of this.#waiting.values()) reject(error);
        this.#waiting.clear();
      });
  }

  #receive(id: number, reply: Reply) {
    if (this.state === 'opening') this.state = 'open';
    this.#waiting.get(id)?.resolve(reply);
    this.#waiting.delete(id);
  }
}
