/** A failure that the operator can put right. Its message is shown alone, with no stack trace. */
export class OperatorError extends Error {}

/** The system's code for a failure, such as ENOENT. */
export function errorCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error ? String(error.code) : undefined;
}

export const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));
