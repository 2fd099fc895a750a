import { pino, stdSerializers } from 'pino';

/** The HTTP client hangs its whole request on an error, bearer token included, so only these fields are logged. */
function describeError(error: unknown) {
  if (!(error instanceof Error)) return { message: String(error) };
  const { type, message, stack } = stdSerializers.err(error);
  return { type, message, stack };
}

/** One JSON line per event on standard output. Pass an error as `err`. */
export const log = pino({
  base: undefined,
  timestamp: pino.stdTimeFunctions.isoTime,
  formatters: { level: (level) => ({ level }) },
  serializers: { err: describeError },
});
