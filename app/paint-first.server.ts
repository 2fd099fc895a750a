import { type Formatted, FORMATTED_ID } from './ui/formatted';

/** How long the scripts wait for a slow picture, or in a tab that is not being painted. */
const LONGEST_WAIT_MS = 1500;

/** How long the starter works before it lets the browser paint, or answer a tap. */
const SLICE_MS = 5;

const oneLine = (script: string) => script.replace(/\n\s*/g, '');

/**
 * Holds the first paint until the document's last element has arrived. In half a document, whatever is placed from the
 * bottom or shares a row moves when the rest comes. The starter removes it, since React would not hydrate past it.
 */
const WHOLE_DOCUMENT = `<link rel="expect" href="#${FORMATTED_ID}" blocking="render"/>`;

const WAITING_PIECES = `document.querySelectorAll('[data-piece]')`;

/**
 * Empties each piece, and guesses its height. `content-visibility` would not do: under `auto` a browser lays out two
 * screens more, Chromium's autofill lays out any piece with a form, and releasing a `hidden` one counts as layout shift.
 * It is a sheet of its own, since switching it off by an attribute of the root would restyle the whole page.
 */
const SKIP_PIECES = '@media screen{[data-piece]{min-height:100vh}[data-piece]>*{display:none!important}}';

const SKIP_NOTHING = 'document.adoptedStyleSheets = []';

/**
 * Skips the pieces, and releases those on screen before they are painted.
 * - An anchor, a reload or the Back button must land on a true position, so those get the whole page at once. Only the
 *   entry's name shows a text fragment (`#:~:text=`). So does a click, which may be on a link to an anchor, and a key,
 *   which may move the focus or search the page.
 * - Releasing goes on for as long as the page is still coming in, since not every browser waits for all of it.
 * - The script removes itself, since React would not hydrate past it.
 */
const ARRIVAL = oneLine(`
document.currentScript.remove();
if (performance.getEntriesByType('navigation').some(
  ({ type, name }) => type === 'navigate' && !(name + location.hash).includes('#')
)) {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync('${SKIP_PIECES}');
  document.adoptedStyleSheets = [sheet];
  for (const type of ['click', 'keydown']) addEventListener(type, () => ${SKIP_NOTHING}, { once: true });
  const release = onscroll = onresize = () => {
    for (const piece of ${WAITING_PIECES}) {
      if (piece.getBoundingClientRect().top >= innerHeight) break;
      piece.removeAttribute('data-piece');
    }
  };
  requestAnimationFrame(function frame() {
    release();
    if (document.readyState === 'loading') requestAnimationFrame(frame);
  });
}`);

/**
 * Once the first screen is showing, lays out the skipped pieces, then starts the app.
 * - Reading `offsetHeight` makes a piece's layout count against the slice.
 * - The page's data is a script of tens of kilobytes, which runs before the others' downloads compete with it.
 * - The app's scripts are asked for in slices too. Those wait for a message, since a hidden tab's timers fire once a second.
 * - The two large ones are evaluated first, each in a task of its own. The app's own import reports one that failed.
 * - A copy of a script runs under the same hash of the page's policy.
 */
const STARTER = oneLine(`{
document.querySelector('link[rel=expect]')?.remove();
const painted = () => new Promise((go) => requestAnimationFrame(() => setTimeout(go)));
const nextTask = () => new Promise((go) => {
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = go;
  port2.postMessage(0);
});
const inSlices = async (items, pause, work) => {
  let until = 0;
  for (const item of items) {
    if (performance.now() >= until) {
      await pause();
      until = performance.now() + ${SLICE_MS};
    }
    work(item);
  }
};
const run = ({ text }, type) => document.body.append(Object.assign(document.createElement('script'), { type, text }));
const shown = new Promise((go) => new PerformanceObserver(go).observe({ type: 'paint', buffered: true }));
const laidOut = shown.then(() => inSlices(${WAITING_PIECES}, painted, (piece) => {
  piece.removeAttribute('data-piece');
  piece.offsetHeight;
}));
new Promise((start) => {
  setTimeout(start, ${LONGEST_WAIT_MS});
  onload = () => laidOut.then(painted).then(start);
}).then(async () => {
  ${SKIP_NOTHING};
  onscroll = onresize = null;
  const [data, app] = document.querySelectorAll('script[type=later]');
  run(data, '');
  await inSlices(document.querySelectorAll('link[rel=later]'), nextTask, (link) => (link.rel = 'modulepreload'));
  for (const { href } of document.querySelectorAll('link[href^="/assets/framework-"], link[href^="/assets/site-"]'))
    await import(href).catch(() => {});
  run(app, 'module');
})}`);

/**
 * A page is whole without its scripts, so they are fetched once it is on screen, and take no bandwidth from its style
 * sheet, fonts and first picture. Remix's <Scripts> has no such option, hence this edit of what it wrote.
 */
export function paintFirst(html: string, mark: string, formatted: Formatted): string {
  const values = JSON.stringify(formatted).replaceAll('<', '\\u003c');
  const ending = `<script type="application/json" id="${FORMATTED_ID}">${values}</script><script nonce="${mark}">${STARTER}</script></body>`;
  // A script that follows the style sheet would hold the parser until that arrives.
  const opening = `<script nonce="${mark}">${ARRIVAL}</script>${WHOLE_DOCUMENT}<link rel="stylesheet"`;
  const later = `<script nonce="${mark}" type="later"`;
  return html
    .replace('<link rel="stylesheet"', () => opening)
    .replaceAll('<link rel="modulepreload"', '<link rel="later"')
    .replace(`<script nonce="${mark}">window.__remixContext`, `${later}>window.__remixContext`)
    .replace(`<script nonce="${mark}" type="module" async=""`, later)
    .replace(/<\/body>(?=<\/html>$)/, () => ending);
}
