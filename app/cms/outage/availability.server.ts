import { ClientError, ServerError } from '@sanity/client';
import { log } from '../../log.server';

/** How long a visitor waits for the dataset. It leaves time to answer within three seconds. */
export const PATIENCE_MS = 2_000;
const FIRST_PROBE_MS = 250;
const LONGEST_PROBE_MS = 4_000;
/** A health check may be asked for every second, and each probe counts against the plan's requests. */
const FRESH_FOR_MS = 10_000;

/** Only a 400 is about the query. A revoked token, a spent quota or a missing project takes the whole dataset away. */
export const isOutage = (error: unknown) => !(error instanceof ClientError && error.statusCode === 400);

/** The client's own message quotes the whole query, and whatever came back. */
function causeOf(error: unknown): string {
  if (error instanceof ClientError || error instanceof ServerError) return `HTTP ${error.statusCode}`;
  if (error instanceof Error && 'code' in error && typeof error.code === 'string') return error.code;
  return error instanceof SyntaxError ? 'The answer is not JSON' : String(error).slice(0, 100);
}

/** Stops waiting for `task`, which goes on, so that a slow answer is still there for the next visitor. */
export function patiently<Result>(task: Promise<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error(`No answer in ${PATIENCE_MS} ms`)), PATIENCE_MS);
    void task.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** Whether the dataset answers. Once it has failed, visitors stop asking it, and one probe at a time does. */
export function watchAvailability(probe: () => Promise<unknown>, onRecovery: () => void) {
  let outage: { since: string; cause: string } | undefined;
  let lastAnswer = -Infinity;
  let checking: Promise<void> | undefined;
  let timer: NodeJS.Timeout | undefined;
  let stopped = false;

  const answered = () => void (lastAnswer = performance.now());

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
    answered();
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
    answered,
    failed,
    /** Finds out, unless it is known. */
    async check(): Promise<void> {
      if (outage || performance.now() - lastAnswer < FRESH_FOR_MS) return;
      await (checking ??= probe()
        .then(answered, failed)
        .finally(() => (checking = undefined)));
    },
    stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
