import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { packageRoot } from '../server/paths';

it('starts a TypeScript file whose JavaScript imports run as they were written', () => {
  const folder = mkdtempSync(join(tmpdir(), 'modules-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const written = "() => import('node:os')";
  const files = {
    'package.json': '{ "type": "module" }',
    'built.js': `export const later = ${written};`,
    'common.cjs': "exports.kind = 'CommonJS';",
    // Node can strip types by itself, but only tsx compiles an enum.
    'entry.ts': `import { later } from './built.js';
      import { kind } from './common.cjs';
      enum Language { Typed = 'TypeScript' }
      console.log(JSON.stringify([String(later), kind, Language.Typed]));`,
    'main.js': `import { bootstrap } from ${JSON.stringify(new URL('bootstrap.js', import.meta.url))};
      bootstrap(${JSON.stringify(relative(packageRoot, join(folder, 'entry.ts')))}, { needsDevPackages: false });`,
  };
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);

  const printed = execFileSync(process.execPath, [join(folder, 'main.js')], { encoding: 'utf8' });
  expect(JSON.parse(printed)).toEqual([written, 'CommonJS', 'TypeScript']);
});
