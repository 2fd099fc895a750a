import lighthouse, { type Result } from 'lighthouse';

export const OTHER_CATEGORIES = ['accessibility', 'best-practices', 'seo'];

function readReport({ categories, audits, environment }: Result) {
  const score = (name: string) => Math.round((categories[name]?.score ?? NaN) * 100);
  const value = (name: string) => audits[name]?.numericValue ?? NaN;
  return {
    performance: score('performance'),
    others: Math.min(...OTHER_CATEGORIES.map(score)),
    paint: value('largest-contentful-paint'),
    shift: value('cumulative-layout-shift'),
    blocking: value('total-blocking-time'),
    speed: environment.benchmarkIndex,
    failed: OTHER_CATEGORIES.flatMap((name) => categories[name]?.auditRefs ?? [])
      .filter(({ id, weight }) => weight > 0 && audits[id]?.score === 0)
      .map(({ id }) => id),
  };
}

export type Report = ReturnType<typeof readReport>;

/** Lighthouse's default: a phone on slow 4G and four times slower than this machine, simulated. */
export async function audit(url: string, port: number, onlyCategories: string[]) {
  const result = await lighthouse(url, { port, onlyCategories, disableFullPageScreenshot: true });
  if (!result || result.lhr.runtimeError)
    throw new Error(`Lighthouse failed on ${url}: ${result?.lhr.runtimeError?.message}`);
  return readReport(result.lhr);
}
