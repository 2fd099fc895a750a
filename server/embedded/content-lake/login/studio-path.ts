import { STUDIO_PATH } from '../../../../lib/paths';
import { type Home, isOwnOrigin } from '../../../origins';

/** Where to go after logging in: always a path in our Studio, so the browser stays on the host that has the cookie. */
export function studioPathFrom(url: string | undefined, home: Home): string {
  if (!url || !URL.canParse(url)) return STUDIO_PATH;
  const { origin, pathname, search } = new URL(url);
  const isInStudio = isOwnOrigin(origin, home) && `${pathname}/`.startsWith(`${STUDIO_PATH}/`);
  return isInStudio ? pathname + search : STUDIO_PATH;
}
