import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { packageRoot } from '../../lib/package-paths.server';
import { run, withInstalledSite } from './consumer';
import { itWorksAsInstalled } from './works';

const site = withInstalledSite(async (folder) => {
  const [{ filename }] = JSON.parse(
    await run(packageRoot, 'npm', 'pack', '--json', '--pack-destination', folder),
  );
  return join(folder, filename);
});

itWorksAsInstalled(site, 'atalaia');

it('ships no test', async () => {
  const files = await readdir(join(site.folder, 'node_modules', 'atalaia', 'app'), { recursive: true });
  expect(files).toContain('root.tsx');
  expect(files.filter((file) => file.includes('.test.'))).toEqual([]);
});

it('gives advice in commands that work outside a checkout', async () => {
  const { stdout } = await run(site.folder, 'npx', 'atalaia', 'doctor').catch((notReady) => notReady);
  expect(stdout).toContain('"npx atalaia backup"');
  expect(stdout).not.toContain('npm run');
});

it('says that hot reload needs a checkout', async () => {
  await expect(run(site.folder, 'npx', 'atalaia', 'dev')).rejects.toMatchObject({
    stderr: expect.stringMatching(/^Hot reload needs a clone.*\n$/),
  });
});
