/** Writes the types of the documents and of every query's result. With --check, only fails if they are stale. */
import { execFileSync } from 'node:child_process';
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { extractSchema } from '@sanity/schema/_internal';
import { createSchema } from 'sanity';
import { packageRoot } from '../lib/package-paths.server';
import { schemaTypes } from '../schemas';
import { TYPEGEN } from './typegen-config';

const TYPES = 'app/content/types.generated.ts';

function generate(): string {
  mkdirSync(dirname(join(packageRoot, TYPEGEN.schema)), { recursive: true });

  // Required fields stay optional in the types: a draft, or a document written through the API, can lack any of them.
  const schema = extractSchema(createSchema({ name: 'default', types: schemaTypes }));
  writeFileSync(join(packageRoot, TYPEGEN.schema), JSON.stringify(schema));

  const sanity = join(packageRoot, 'node_modules', 'sanity', 'bin', 'sanity');
  // CI=true keeps the Sanity CLI from looking for updates and from sending telemetry.
  execFileSync(process.execPath, [sanity, 'typegen', 'generate'], {
    cwd: packageRoot,
    env: { ...process.env, CI: 'true', DO_NOT_TRACK: '1' },
    stdio: 'inherit',
  });
  return readFileSync(join(packageRoot, TYPEGEN.generates), 'utf8');
}

const types = generate();
if (!process.argv.includes('--check')) {
  writeFileSync(join(packageRoot, TYPES), types);
} else if (types !== readFileSync(join(packageRoot, TYPES), 'utf8')) {
  console.error(
    `${TYPES} does not match the schemas and queries. Run "npm run typegen" and commit the result.`,
  );
  process.exit(1);
}
