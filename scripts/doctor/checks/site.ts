import type { Settings } from '../../../lib/settings.server';
import { localOrigin } from '../../../server/origins';
import { blocks, fine, note, type Verdict } from '../finding';
import { healthOfSite } from '../health';

export async function checkSite(settings: Settings): Promise<Verdict[]> {
  const origin = localOrigin(settings);
  const health = await healthOfSite(settings);
  switch (health) {
    case 'ok':
      return [fine(`It is running at ${origin}.`)];
    case 'stopped':
      return [note(`It is not running at ${origin}.`, 'Start it with "npm start".')];
    case 'starting':
      return [note('It is still starting.', 'Run this again in a minute.')];
    case 'degraded':
    case 'unavailable':
      return [blocks(`It is running, but is ${health}.`, `${origin}/healthz names the service at fault.`)];
    case 'unknown':
      return [
        blocks(
          `${origin} does not answer as this site does.`,
          'Check HOST and PORT. Restart the site if it hangs, or stop the program that has its port.',
        ),
      ];
  }
}
