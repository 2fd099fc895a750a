import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { open, readdir, stat } from 'node:fs/promises';
import { get } from 'node:http';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startFaultyDataset } from './outages/stage';
import { caughtUp } from './support/content';
import { startSite } from './support/site';

/** Several times what the sockets of one download can hold. */
const LARGE = 40 * 1024 * 1024;

const pdfOf = (size) => Buffer.concat([Buffer.from('%PDF-1.4\n'), randomBytes(size)]);
const picture = () =>
  sharp(randomBytes(300), { raw: { width: 10, height: 10, channels: 3 } })
    .png()
    .toBuffer();

describe.each([
  ['the embedded dataset', 'start', false],
  ['a hosted dataset', 'start', true],
  ['a hosted dataset, under remix-serve', 'serve', true],
])('media on %s', (_, command, isHosted) => {
  let dataset, site, client;

  beforeAll(async () => {
    if (isHosted) dataset = await startFaultyDataset();
    site = await startSite({ command, env: dataset?.env });
    client = dataset?.client ?? site.client;
  });
  afterAll(async () => {
    await site?.stop();
    await dataset?.close();
  });

  async function upload(kind, bytes) {
    const { _id, path } = await client.assets.upload(kind, bytes, {
      filename: kind === 'file' ? 'a.pdf' : 'a.png',
    });
    return { _id, url: `${site.origin}/media/${kind}s/${path.split('/').at(-1)}` };
  }

  async function ask(url, headers = {}) {
    const response = await fetch(url, { headers });
    return {
      status: response.status,
      headers: response.headers,
      body: Buffer.from(await response.arrayBuffer()),
    };
  }

  const cacheDirectory = () => join(site.dataDir, 'media-cache', 'v1');

  it('answers 404 once deleted, also to a revalidation and after a restart, and keeps no copy', async () => {
    const bytes = pdfOf(100);
    const [file, image] = [await upload('file', bytes), await upload('image', await picture())];
    const urls = [file.url, image.url, `${image.url}?w=5&fm=webp`];
    const before = await Promise.all(urls.map((url) => ask(url)));
    expect(before.map(({ status }) => status)).toEqual([200, 200, 200]);

    await client.mutate([{ delete: { id: file._id } }, { delete: { id: image._id } }]);
    // As Sanity's CDN does, this one goes on serving the bytes.
    dataset?.intercept((response, { url }) =>
      url.includes(file.url.slice(-20)) ? response.end(bytes) : 'forward',
    );
    if (isHosted) await caughtUp({ ...site, client });
    for (const [at, url] of urls.entries()) {
      expect((await ask(url)).status).toBe(404);
      expect((await ask(url, { 'If-None-Match': before[at].headers.get('ETag') })).status).toBe(404);
    }
    await expect.poll(() => readdir(cacheDirectory())).toEqual([]);

    await site.restart();
    for (const url of urls) expect((await ask(url)).status).toBe(404);
    await dataset?.recover();
    await upload('file', bytes);
    expect((await ask(file.url)).body).toEqual(bytes);
  });

  it('has a CDN ask again, so that a deletion reaches it', async () => {
    const policyOf = async (...asset) =>
      (await ask((await upload(...asset)).url)).headers.get('Cache-Control');
    expect(await policyOf('file', pdfOf(1))).toContain('no-cache');
    expect(await policyOf('image', await picture())).toContain('s-maxage=10');
  });

  it('resumes a download from any byte', async () => {
    const bytes = pdfOf(200_000);
    const { url } = await upload('file', bytes);
    const first = await ask(url, { Range: 'bytes=0-99999' });
    const rest = await ask(url, { Range: 'bytes=100000-', 'If-Range': first.headers.get('ETag') });
    expect([first.status, rest.status]).toEqual([206, 206]);
    expect(rest.headers.get('Content-Range')).toBe(`bytes 100000-200008/200009`);
    expect(Buffer.concat([first.body, rest.body]).equals(bytes)).toBe(true);
    expect((await ask(url, { Range: 'bytes=200009-' })).status).toBe(416);
  });

  it('reads no further than a stalled download has got, and logs nothing when one is given up', async () => {
    const bytes = pdfOf(LARGE);
    const { url } = await upload('file', bytes);
    const start = async () => (await once(get(url, { agent: false }), 'response'))[0];
    const [stalled, abandoned] = await Promise.all([start(), start()]);
    const logged = site.output();
    abandoned.destroy();
    expect((await ask(url)).body.equals(bytes)).toBe(true);

    // Had the file been read ahead, as the download above just was, this change would not be seen.
    for (const name of await readdir(cacheDirectory())) {
      const { size } = await stat(join(cacheDirectory(), name));
      if (size < LARGE) continue;
      const copy = await open(join(cacheDirectory(), name), 'r+');
      await copy.write('tarde', size - 5);
      await copy.close();
    }
    expect((await buffer(stalled)).subarray(-5).toString('latin1')).toBe('tarde');
    expect(site.output().slice(logged.length)).not.toMatch(/error/i);
  });

  if (isHosted) {
    it('serves a PDF through an outage, but not one deleted just before it', async () => {
      const [kept, deleted] = [await upload('file', pdfOf(1)), await upload('file', pdfOf(2))];
      for (const { url } of [kept, deleted]) expect((await ask(url)).status).toBe(200);
      await client.delete(deleted._id);
      await expect.poll(async () => (await ask(deleted.url)).status).toBe(404);
      await site.restart({ whileDown: async () => dataset.fail('refused') });
      expect([(await ask(kept.url)).status, (await ask(deleted.url)).status]).toEqual([200, 404]);
    });
  }
});
