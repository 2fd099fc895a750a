/** The prices of the seeded courses and products, which the company never set. */
export const EXAMPLE_PRICES: ReadonlySet<unknown> = new Set([3900, 2800, 3200, 2900, 99.9]);
