// Runs before anything is installed, and in syntax that an old Node can still parse.
import { readFileSync } from 'fs';
import { fileURLToPath } from 'url';

const ownUrl = (path) => new URL(`../${path}`, import.meta.url);

async function load(entry, installOptions) {
  const oldest = JSON.parse(readFileSync(ownUrl('package.json'), 'utf8')).engines.node.replace('>=', '');
  if (process.versions.node.localeCompare(oldest, 'en', { numeric: true }) < 0) {
    console.error(`This site needs Node ${oldest} or newer, and this is Node ${process.versions.node}.`);
    process.exit(1);
  }

  const { ensureInstalled } = await import('./install.js');
  ensureInstalled(installOptions);

  const { register } = await import('tsx/esm/api');
  register({ tsconfig: fileURLToPath(ownUrl('tsconfig.json')) });
  await import(ownUrl(entry).href);
}

/** Checks Node's version, installs what is missing, and runs a TypeScript file of this package. */
export function bootstrap(entry, installOptions) {
  load(entry, installOptions).catch((error) => {
    console.error(error);
    process.exit(1);
  });
}
