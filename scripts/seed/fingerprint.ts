/** Lets a run see that it has nothing to do without loading the `sanity` package, which takes seconds. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../lib/package-paths.server';
import type { Content } from './load';
import type { Plan } from './plan';
import { hashOf } from './values';

/** The code that decides what an authored document becomes. */
const RECIPE = ['lib', 'schemas', 'scripts/seed'];

export function textsIn(folder: string, extension: string): string[] {
  return readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && entry.name.endsWith(extension))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort()
    .map((path) => readFileSync(path, 'utf8'));
}

/** Two runs with the same fingerprint want the same documents in the dataset. */
export function fingerprintOf(content: Content, { steps }: Plan): string {
  return hashOf({
    sources: content.sources,
    figures: textsIn(content.folder, '.svg'),
    recipe: RECIPE.map((folder) => textsIn(join(packageRoot, folder), '.ts')),
    libraries: readFileSync(join(packageRoot, 'package.json'), 'utf8'),
    kept: steps
      .filter(({ action }) => action === 'keep')
      .map(({ document, published, occupant }) => [document._id, Boolean(published), occupant]),
  });
}
