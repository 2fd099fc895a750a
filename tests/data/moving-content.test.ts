import { execFile } from 'node:child_process';
import { hash } from 'node:crypto';
import { stat, symlink, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { packageRoot } from '../../lib/package-paths.server';
import { startTestLake } from '../../server/embedded/content-lake/testing';
import { scratch } from '../support/commands';
import { publishedPaths } from '../support/content';
import { attributesOf, textOf, visit } from '../support/html';
import { startSite } from '../support/site';
import { HOSTED_SUPABASE, succeed } from './support';

const SANITY_CLI = join(packageRoot, 'node_modules', 'sanity', 'bin', 'sanity');

/** Sanity's own CLI, with its update check and telemetry off. */
async function sanity({ origin, writeToken }, ...args) {
  const cwd = await scratch();
  // It puts the project's id before the API's host, and these two make 127.0.0.1.
  const api = { projectId: '127', apiHost: `http://0.0.1:${new URL(origin).port}`, dataset: 'production' };
  await writeFile(join(cwd, 'sanity.cli.js'), `module.exports = ${JSON.stringify({ api })};`);
  await writeFile(join(cwd, 'sanity.config.js'), 'module.exports = {};');
  await writeFile(join(cwd, 'package.json'), JSON.stringify({ name: 'project', version: '1.0.0' }));
  await symlink(join(packageRoot, 'node_modules'), join(cwd, 'node_modules'));
  const env = {
    PATH: process.env.PATH,
    HOME: cwd,
    CI: 'true',
    NO_UPDATE_NOTIFIER: '1',
    DO_NOT_TRACK: '1',
    SANITY_AUTH_TOKEN: writeToken,
  };
  await promisify(execFile)(process.execPath, [SANITY_CLI, 'dataset', ...args], { cwd, env });
}

async function documentsOf(client) {
  const documents = await client.fetch('*[_type != "sanity.previewUrlSecret"]', {}, { perspective: 'raw' });
  // An import is a write, so it gives new revisions and dates. An asset's URL names the host.
  return documents.map(({ _rev, _updatedAt, _createdAt, url, ...fields }) => ({
    ...fields,
    ...(!fields.sha1hash && { url, _createdAt: fields._id === 'seed.ledger' || _createdAt }),
  }));
}

/** What a visitor reads on each page, and the bytes of each PDF and of the first image on each. */
async function renderingOf(site) {
  const pages = {};
  const media = {};
  for (const path of await publishedPaths(site)) {
    const { status, main } = await visit(site.origin, path);
    const images = attributesOf(main, 'img', 'src');
    const files = attributesOf(main, 'a', 'href').filter((href) => /^\/.*\.pdf/.test(href));
    pages[path] = { status, text: textOf(main), images, files };
    for (const address of [...images.slice(0, 1), ...files]) {
      if (media[address]) continue;
      const response = await fetch(site.origin + address);
      expect(response.status, address).toBe(200);
      media[address] =
        `${response.headers.get('content-type')} ${hash('sha1', Buffer.from(await response.arrayBuffer()))}`;
    }
  }
  return { pages, media };
}

it(
  "moves the site to a hosted dataset and back, through Sanity's CLI and our commands",
  { timeout: 300_000 },
  async () => {
    const site = await startSite({ env: HOSTED_SUPABASE });
    onTestFinished(() => site.stop());
    const [hosted, other] = [await startTestLake(), await startTestLake()];
    onTestFinished(() => Promise.all([hosted.close(), other.close()]));
    const folder = await scratch();
    const [first, second, third] = ['1', '2', '3'].map((name) => join(folder, `${name}.tar.gz`));

    const post = await site.client.fetch('*[_type == "post"][0]');
    await site.client.create({ ...post, _id: `drafts.${post._id}`, title: 'Ainda em rascunho' });
    await site.client.assets.upload('file', Buffer.from('sem uso'), { filename: 'anotações.txt' });
    await site.client.create({
      _id: 'drafts.secret',
      _type: 'sanity.previewUrlSecret',
      secret: 'opens-drafts',
    });
    // A seed over the imported content would bring this back.
    await site.client.delete(
      await site.client.fetch('*[_type == "guide" && count(*[references(^._id)]) == 0][0]._id'),
    );
    const documents = await documentsOf(site.client);
    const rendering = await renderingOf(site);
    expect(Object.values(rendering.media).join()).toMatch(/application\/pdf/);
    expect(Object.values(rendering.media).join()).toMatch(/image\//);

    await succeed(['export', first], { DATA_DIR: site.dataDir });
    expect((await stat(first)).mode & 0o777).toBe(0o600);
    await sanity(hosted, 'import', first, 'production');
    expect(await documentsOf(hosted.client)).toEqual(documents);
    expect(await hosted.client.getDocument('drafts.secret')).toBeUndefined();

    await sanity(hosted, 'export', 'production', second);
    await succeed(['import', second], {
      SANITY_API_HOST: other.origin,
      SANITY_WRITE_TOKEN: other.writeToken,
    });
    await succeed(['export', third], { SANITY_API_HOST: other.origin, SANITY_READ_TOKEN: other.readToken });
    const DATA_DIR = await scratch();
    await succeed(['import', third], { DATA_DIR });

    const moved = await startSite({ env: { DATA_DIR, ...HOSTED_SUPABASE } });
    onTestFinished(() => moved.stop());
    expect(moved.output()).not.toContain('Seeding');
    expect(await documentsOf(moved.client)).toEqual(documents);
    expect(await renderingOf(moved)).toEqual(rendering);
  },
);
