import { ClientError, ServerError } from '@sanity/client';
import { log } from '../../../lib/log.server';

/** How long a visitor waits for the dataset. It leaves time to answer within three seconds. */
export const VISITOR_DEADLINE_MS = 2_000;
const FIRST_PROBE_MS = 250;
const LONGEST_PROBE_MS = 4_000;

export type Outage = { since: string; cause: string };

/** Only a 400 is about the query. A revoked token, a spent quota or a missing project takes the whole dataset away. */
export const isOutage = (error: unknown) => !(error instanceof ClientError && error.statusCode === 400);

/** The client's own message quotes the whole query, and whatever came back. */
export function causeOf(error: unknown): string {
  if (error instanceof ClientError || error instanceof ServerError) return `HTTP ${error.statusCode}`;
  if (error instanceof Error && 'code' in error && typeof error.code === 'string') return error.code;
  return error instanceof SyntaxError ? 'The answer is not JSON' : String(error).slice(0, 100);
}

/** Stops waiting for `task`, which goes on, so that a slow answer is still there for the next visitor. */
export function withVisitorDeadline<Result>(task: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error(`No answer in ${VISITOR_DEADLINE_MS} ms`)),
      VISITOR_DEADLINE_MS,
    );
    void task.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Whether the dataset answers. Once it has failed, visitors stop asking it, and one probe at a time does. */
export function watchAvailability(probe: () => Promise<unknown>, onRecovery: () => void) {
  let outage: Outage | undefined;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  function probeAfter(ms: number) {
    if (!stopped)
      timer = setTimeout(
        () => probe().then(recover, () => probeAfter(Math.min(ms * 2, LONGEST_PROBE_MS))),
        ms,
      ).unref();
  }

  function recover() {
    log.info(outage, 'The dataset answers again');
    outage = undefined;
    if (!stopped) onRecovery();
  }

  function failed(error: unknown) {
    if (outage) return;
    outage = { since: new Date().toISOString(), cause: causeOf(error) };
    log.warn(outage, 'The dataset does not answer; pages keep their last good content');
    probeAfter(FIRST_PROBE_MS);
  }

  return {
    outage: () => outage,
    failed,
    stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
