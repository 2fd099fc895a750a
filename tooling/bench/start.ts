import type { Site } from '../../tests/support/site';
import type { Figure } from './figure';
import { read } from './load';
import { median } from './statistics';

const STARTS = 5;

/** From the launch of the process to the last byte of the home page. */
export async function measureStart(site: Site): Promise<Figure[]> {
  const seconds: number[] = [];
  while (seconds.length < STARTS) {
    let launched = NaN;
    await site.restart({ whileDown: async () => (launched = performance.now()) });
    await read(site.origin);
    seconds.push((performance.now() - launched) / 1000);
  }
  const usual = median(seconds);
  return [
    {
      what: 'Second start, to first page',
      result: `${usual.toFixed(1)} s`,
      target: 'under 4 s',
      met: usual < 4,
    },
  ];
}
