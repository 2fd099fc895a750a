import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** Found from this module, never from the working directory: the package also runs from inside node_modules. */
export const packageRoot = fileURLToPath(new URL('..', import.meta.url));
export const isInstalledPackage = basename(dirname(packageRoot)) === 'node_modules';
export const buildDirectory = join(packageRoot, 'build');
export const clientBuildDirectory = join(buildDirectory, 'client');
export const siteBuildFile = join(buildDirectory, 'server', 'site.js');
export const remixServeFile = join(buildDirectory, 'server', 'index.js');
/** Outside `build/`, which Remix empties. */
export const studioBuildDirectory = join(packageRoot, '.sanity', 'studio');
export const studioPageFile = join(studioBuildDirectory, 'index.html');
export const studioSourcesFile = join(studioBuildDirectory, 'sources');
