/** One with no `target` is only reported. */
export type Figure = { what: string; result: string; target?: string; met?: boolean };
