import { fileURLToPath } from 'node:url';
import type { Browser } from 'playwright-core';
import { launchBrowser } from '../../tests/support/browser';
import { findChromium } from '../test-runner/chromium';
import { isRoot } from '../test-runner/system';

/**
 * As root, Chromium raises its browser, GPU and compositor threads to a priority that no other user may. They then
 * interrupt the page's main thread at will, and Lighthouse counts each wait as the page's own work.
 */
const asOrdinaryUser = () => ({
  executablePath: fileURLToPath(new URL('as-nobody.sh', import.meta.url)),
  env: { ...process.env, CHROMIUM: findChromium() },
});

/** A Chromium for Lighthouse to reach on `port`. */
export async function launchTimedBrowser(port: number): Promise<Browser> {
  const options = isRoot && process.platform === 'linux' ? asOrdinaryUser() : {};
  const browser = await launchBrowser([`--remote-debugging-port=${port}`], options);
  // With no window left, each audit opens a new one, and Chromium then loads its own address bar as a web page. That takes
  // up to a second of CPU from the page being timed. Playwright's pages won't do, since each has a window to itself.
  const session = await browser.newBrowserCDPSession();
  await session.send('Target.createTarget', { url: 'about:blank' });
  return browser;
}
