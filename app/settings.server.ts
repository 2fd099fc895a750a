import type { SiteSettings } from '../lib/site-build';

let current: SiteSettings | undefined;

export const setSettings = (settings: SiteSettings) => void (current = settings);

/** The settings that the app was started with. It reads no environment variable by itself. */
export function getSettings(): SiteSettings {
  if (!current) throw new Error('The app has not been started');
  return current;
}
