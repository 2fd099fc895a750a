import { ClientError, requester } from '@sanity/client';

const TOO_MANY_REQUESTS = 429;
/** The pause starts at 100 ms and doubles, so these span six of the seconds by which Sanity counts. */
const WRITE_RETRIES = 6;

/** A write that was turned away changed nothing, so it is the only one that is safe to send again. */
const wasTurnedAway = (error: unknown) =>
  error instanceof ClientError && error.statusCode === TOO_MANY_REQUESTS;

/**
 * Hosted Sanity takes 25 writes a second, which an import or the seed's uploads can pass. The client never repeats a
 * write, and gives an upload no deadline whatever its `timeout`. It has no setting for either.
 */
export function patientRequester(deadlineMs: number) {
  return requester.clone().use({
    processOptions(options) {
      const isWrite = /\/(?:data\/(?:mutate|actions)|assets)\//.test(new URL(options.url).pathname);
      if (!isWrite) return options;
      return {
        ...options,
        timeout: options.timeout || { connect: deadlineMs, socket: deadlineMs },
        maxRetries: WRITE_RETRIES,
        shouldRetry: wasTurnedAway,
      };
    },
  });
}
