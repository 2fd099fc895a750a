import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { Response } from 'express';
import pLimit from 'p-limit';
import { ApiError, unavailable } from '../errors';
import type { FromThread, Job, ToThread } from './messages';

const IDLE_MS = 60_000;

/**
 * The thread that answers long reads, so that no visitor waits for one. It holds a second copy of the documents, so
 * it starts with the first job, and ends once it is idle and no Studio is open.
 */
export class ReaderThread {
  readonly #oneAtATime = pLimit(1);
  readonly #path;
  readonly #idleTimer;
  #worker: Worker | undefined;
  #isClosed = false;

  constructor(databasePath: string, isStudioOpen: () => boolean) {
    this.#path = databasePath;
    this.#idleTimer = setInterval(() => isStudioOpen() || this.#stop(), IDLE_MS).unref();
  }

  /** A job whose caller has left by its turn is skipped, as are the searches that further typing replaced. */
  async answer(job: Job, response: Response): Promise<void> {
    const reply = await this.#oneAtATime(() => (response.destroyed ? undefined : this.#run(job)));
    if (!reply) return;
    if ('body' in reply) return void response.end(reply.body);
    const { status, type, message, details } = reply.refusal;
    throw new ApiError(status, type, message, details);
  }

  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#idleTimer);
    await this.#stop();
  }

  async #run(job: Job): Promise<FromThread | undefined> {
    if (this.#isClosed) throw unavailable('The content lake is closed.');
    this.#idleTimer.refresh();
    const worker = (this.#worker ??= this.#start());
    worker.postMessage(job satisfies ToThread);
    // This rejects if the thread fails, and the next job then starts another.
    const [reply]: FromThread[] = await once(worker, 'message');
    return reply;
  }

  #start(): Worker {
    const entry = new URL('thread-entry.js', import.meta.url);
    return new Worker(entry, { workerData: this.#path, execArgv: [] }).on('error', () => {
      this.#worker = undefined;
    });
  }

  /** Between two jobs, since terminating a thread inside SQLite could take the process with it. */
  #stop(): Promise<void> {
    return this.#oneAtATime(async () => {
      const worker = this.#worker;
      this.#worker = undefined;
      worker?.postMessage({ type: 'close' } satisfies ToThread);
      if (worker) await new Promise((resolve) => worker.once('exit', resolve));
    });
  }
}
