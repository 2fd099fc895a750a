import type { Browser, ViewportSize } from 'playwright-core';
import { untilHydrated } from './browser';

export const SCRIPT_BUDGET = 115_000;
export const HOME_BUDGET = 220_000;

/** The bytes of each body as sent, for a first visit that touches nothing. */
export async function weigh(browser: Browser, url: string, viewport: ViewportSize, deviceScaleFactor = 1) {
  const page = await browser.newPage({ viewport, deviceScaleFactor });
  const files: Promise<{ url: string; bytes: number }>[] = [];
  page.on('requestfinished', (request) =>
    files.push(request.sizes().then((sizes) => ({ url: request.url(), bytes: sizes.responseBodySize }))),
  );
  try {
    await page.goto(url);
    await untilHydrated(page);
    await page.waitForLoadState('networkidle');
    const loaded = await Promise.all(files);
    const sum = (part: typeof loaded) => part.reduce((total, { bytes }) => total + bytes, 0);
    return { scripts: sum(loaded.filter((file) => file.url.endsWith('.js'))), whole: sum(loaded) };
  } finally {
    await page.close();
  }
}
