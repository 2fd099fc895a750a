/** By nearest rank, so the result is always one of the samples. */
export function percentile(samples: number[], rank: number): number {
  return samples.toSorted((a, b) => a - b)[Math.ceil((samples.length * rank) / 100) - 1] ?? NaN;
}

export const median = (samples: number[]) => percentile(samples, 50);

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export const whole = (value: number) => Math.round(value).toLocaleString('en');
