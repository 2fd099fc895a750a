import { PHONE } from '../../tests/support/sizes';
import './roles';

/** A real touch at the phone's size, and a real click otherwise. */
Cypress.Commands.add('activate', { prevSubject: 'element' }, (subject) => {
  const target = cy.wrap(subject, { log: false });
  return Cypress.config('viewportWidth') === PHONE.width ? target.realTouch() : target.realClick();
});

/** The real mouse stays where the last test left it, and would hover whatever comes to lie there. */
export function parkMouse() {
  cy.then(() =>
    Cypress.automation('remote:debugger:protocol', {
      command: 'Input.dispatchMouseEvent',
      params: { type: 'mouseMoved', x: 0, y: 0 },
    }),
  );
}

/** Stops the page's timers until `elapse` moves them. Frames go on, so that it still draws and scrolls. */
export function stopClock() {
  cy.clock(Date.now(), ['setTimeout', 'clearTimeout', 'Date']);
}

export function afterFrames() {
  cy.window({ log: false }).then(
    (win) => new Promise((resolve) => win.requestAnimationFrame(() => win.requestAnimationFrame(resolve))),
  );
}

/** The frames around the tick let React set the timers that are due, and show what they did. */
export function elapse(ms: number) {
  afterFrames();
  cy.tick(ms);
  afterFrames();
}

/** Starts listening, and gives the check that nothing but the site's own code and images was requested since. */
export function watchRequests() {
  const made: string[] = [];
  const { origin, hostname } = new URL(Cypress.config('baseUrl'));
  cy.intercept({ url: '**', middleware: true }, ({ method, url, headers }) => {
    // The browser makes calls of its own, which come from no page.
    const fromPage = url.includes(hostname) || headers.origin === origin || 'referer' in headers;
    const isFile = new RegExp(`^${origin}/(assets/[^?]+$|media/|favicon)`).test(url);
    if (fromPage && !(method === 'GET' && isFile)) made.push(`${method} ${url}`);
  });
  return () => cy.then(() => expect(made, 'requests').to.deep.equal([]));
}

/** An assertion on where an element lies in the window. */
export const box = (check: (rectangle: DOMRect) => void) => (found) =>
  check(found[0].getBoundingClientRect());
