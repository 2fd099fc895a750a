const DEADLINE_MS = 20_000;
/** No less than a page waits before it fetches its scripts. */
const SCRIPTS_WAIT_MS = 1500;

/** Remix's <ScrollRestoration> takes over scrolling in an effect, which runs once the page is hydrated. */
function hydrated(win) {
  // That wait is a timer, which a frozen clock would hold for ever. The page has no other yet.
  win.setTimeout.clock?.tick(SCRIPTS_WAIT_MS);
  const deadline = Date.now() + DEADLINE_MS;
  return new Cypress.Promise((resolve, reject) => {
    function check() {
      if (win.history.scrollRestoration === 'manual') resolve(win);
      else if (Date.now() > deadline) reject(new Error(`${win.location.pathname} was never hydrated`));
      else setTimeout(check, 10);
    }
    check();
  });
}

/** Makes `cy.visit` and `cy.reload` end when the page answers to clicks, and not merely when it has loaded. */
export function waitForHydration() {
  for (const command of ['visit', 'reload'] as const)
    Cypress.Commands.overwrite(command, (original, ...args) => original(...args).then(hydrated));
}
