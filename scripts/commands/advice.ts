import { isInstalledPackage } from '../../lib/package-paths.server';

/** Messages name commands as a clone runs them. Whoever installed the package has no such scripts, and uses the bin. */
export function inOwnCommands(message: string): string {
  if (!isInstalledPackage) return message;
  return message.replace(/"npm (?:run )?(\w+)(?: --(?= ))?/g, '"npx atalaia $1');
}
