import { OperatorError } from '../../lib/operator-error';
import { findProgram, installSystemPackages } from './system';

const CANDIDATES = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  String.raw`C:\Program Files\Google\Chrome\Application\chrome.exe`,
];

export function findChromium(): string | undefined {
  const chosen = process.env.CHROME_BIN;
  if (!chosen) return CANDIDATES.map(findProgram).find(Boolean);
  const found = findProgram(chosen);
  if (!found) throw new OperatorError(`CHROME_BIN must be a Chrome or Chromium program. It is "${chosen}".`);
  return found;
}

/** Debian's build without a browser's interface runs the site tests about a quarter faster. Cypress needs the whole one. */
export const findQuickestChromium = () =>
  (!process.env.CHROME_BIN && findProgram('chromium-headless-shell')) || findChromium();

export function ensureChromium(): string {
  if (!findChromium() && process.platform === 'linux')
    installSystemPackages('Chromium', [
      'chromium-headless-shell | chromium | chromium-browser',
      'chromium | chromium-browser',
    ]);
  const found = findChromium();
  if (!found)
    throw new OperatorError('The tests need Chrome or Chromium. Install one, or set CHROME_BIN to it.');
  return found;
}
