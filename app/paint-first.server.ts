import { type Formatted, FORMATTED_ID } from './ui/formatted';

/** How long the scripts wait for a slow picture, or in a tab that is not being painted. */
const LONGEST_WAIT_MS = 1500;

/** A copy of a script runs under the same hash of the page's policy. */
const STARTER = `
new Promise((start) => {
  setTimeout(start, ${LONGEST_WAIT_MS});
  onload = () => new PerformanceObserver(() => requestAnimationFrame(() => setTimeout(start))).observe({ type: 'paint', buffered: true });
}).then(() => {
  for (const link of document.querySelectorAll('link[rel=later]')) link.rel = 'modulepreload';
  const { text } = document.querySelector('script[type=later]');
  document.body.append(Object.assign(document.createElement('script'), { type: 'module', text }));
})`.replace(/\n\s*/g, '');

/**
 * A page is whole without its scripts, so they are fetched once it is on screen, and take no bandwidth from its style
 * sheet, fonts and first picture. Remix's <Scripts> has no such option, hence this edit of what it wrote.
 */
export function paintFirst(html: string, mark: string, formatted: Formatted): string {
  const values = JSON.stringify(formatted).replaceAll('<', '\\u003c');
  const ending = `<script type="application/json" id="${FORMATTED_ID}">${values}</script><script nonce="${mark}">${STARTER}</script></body>`;
  return html
    .replaceAll('<link rel="modulepreload"', '<link rel="later"')
    .replace(`<script nonce="${mark}" type="module" async=""`, `<script nonce="${mark}" type="later"`)
    .replace(/<\/body>(?=<\/html>$)/, () => ending);
}
