import type { Browser } from 'playwright-core';
import { openPage, untilHydrated } from '../support/browser';

export const NO_TRACE = { violations: [], outside: [], cookies: [] };

const PIXEL = '<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>';

/** A visitor's tab that notes every policy violation, and answers by itself whatever is asked of another host. */
export async function watchedVisitor(
  browser: Browser,
  origin: string,
  options: Parameters<typeof openPage>[1],
) {
  const page = await openPage(browser, { reducedMotion: 'reduce', ...options });
  const violations: string[] = [];
  const outside: string[] = [];

  await page.exposeFunction('noteViolation', (violation: string) => violations.push(violation));
  await page.addInitScript(
    `addEventListener('securitypolicyviolation', (event) => noteViolation(event.effectiveDirective + ' ' + event.blockedURI))`,
  );
  page.on('request', (request) => request.url().startsWith(`${origin}/`) || outside.push(request.url()));
  page.on('websocket', (socket) => outside.push(socket.url()));
  await page.route(
    (url) => url.origin !== origin,
    (route) => route.fulfill({ contentType: 'image/svg+xml', body: PIXEL }),
  );

  return {
    page,
    async open(path: string) {
      await page.goto(origin + path);
      await untilHydrated(page);
    },
    traces: async () => ({ violations, outside, cookies: await page.context().cookies() }),
  };
}
