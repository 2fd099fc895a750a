export type Figure = { what: string; result: string; target: string; met: boolean };
