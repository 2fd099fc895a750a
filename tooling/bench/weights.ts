import { launchWholeBrowser } from '../../tests/support/browser';
import { representativePaths } from '../../tests/support/content';
import type { Site } from '../../tests/support/site';
import { DESKTOP, PHONE } from '../../tests/support/sizes';
import { HOME_BUDGET, SCRIPT_BUDGET, weigh } from '../../tests/support/weights';
import type { Figure } from './figure';

const kB = (bytes: number) => `${(bytes / 1000).toFixed(1)} kB`;

export async function measureWeights(site: Site, words?: string[]): Promise<Figure[]> {
  const browser = await launchWholeBrowser();
  try {
    const scripts = [];
    for (const path of await representativePaths(site, words)) {
      const weight = await weigh(browser, site.origin + path, PHONE);
      console.log(`${path}: ${kB(weight.scripts)} of scripts, ${kB(weight.whole)} in all`);
      scripts.push(weight.scripts);
    }
    const phone = (await weigh(browser, site.origin, PHONE, 3)).whole;
    const desktop = (await weigh(browser, site.origin, DESKTOP, 2)).whole;
    return [
      {
        what: `JavaScript on a first visit, ${scripts.length} pages`,
        result: `${kB(Math.min(...scripts))} to ${kB(Math.max(...scripts))}`,
        target: `at most ${kB(SCRIPT_BUDGET)}`,
        met: Math.max(...scripts) <= SCRIPT_BUDGET,
      },
      {
        what: "The home page's whole first load",
        result: `${kB(phone)} on a phone, ${kB(desktop)} on a desktop`,
        target: `at most ${kB(HOME_BUDGET)}`,
        met: Math.max(phone, desktop) <= HOME_BUDGET,
      },
    ];
  } finally {
    await browser.close();
  }
}
