import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startTestLake } from '../server/embedded/content-lake/testing';
import { startSite } from './support/site';

const PDF = Buffer.from('%PDF-1.4\n%%EOF\n');
const svg = (shapes) =>
  Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="400" height="200">${shapes}</svg>`);
const RED_THEN_BLUE = svg(
  '<rect width="200" height="200" fill="#f00"/><rect x="200" width="200" height="200" fill="#00f"/>',
);

async function upload(client, kind, bytes, filename) {
  const { path } = await client.assets.upload(kind, bytes, { filename });
  return `/media/${kind}s/${path.split('/').at(-1)}`;
}
const uploadFlag = async (client) =>
  upload(client, 'image', await sharp(RED_THEN_BLUE).png().toBuffer(), 'flag.png');
const imageOf = async (response) => sharp(await response.arrayBuffer());

describe('media on the embedded dataset', () => {
  let site, flag;
  const get = (path, init) => fetch(site.origin + path, init);

  beforeAll(async () => {
    site = await startSite();
    flag = await uploadFlag(site.client);
  });
  afterAll(() => site.stop());

  it.each([
    ['', 'image/png', 400, 200],
    ['?w=100&h=100&fit=crop&fm=webp', 'image/webp', 100, 100],
    ['?w=100&dpr=2&fm=jpg&q=50', 'image/jpeg', 200, 100],
    ['?w=100&fm=avif', 'image/avif', 100, 50],
  ])('answers "%s" with %s at %i by %i', async (query, type, width, height) => {
    const response = await get(flag + query);
    expect(response.headers.get('Content-Type')).toBe(type);
    expect(await (await imageOf(response)).metadata()).toMatchObject({ width, height });
  });

  it('cuts out a rect', async () => {
    const pixels = await (await imageOf(await get(`${flag}?rect=200,0,200,200&w=10`))).raw().toBuffer();
    expect([...pixels.subarray(0, 3)]).toEqual([0, 0, 255]);
  });

  it('chooses the format by what the browser accepts, and says so', async () => {
    const { headers } = await get(`${flag}?auto=format`, { headers: { Accept: 'image/webp' } });
    expect([headers.get('Content-Type'), headers.get('Vary')]).toEqual(['image/webp', 'Accept']);
  });

  it('lets browsers keep an image for good', async () => {
    const { headers } = await get(flag, { method: 'HEAD' });
    expect(headers.get('Cache-Control')).toContain('immutable');
    expect((await get(flag, { headers: { 'If-None-Match': headers.get('ETag') } })).status).toBe(304);
  });

  it('hands over a file under the name asked for', async () => {
    const response = await get(`${await upload(site.client, 'file', PDF, 'a.pdf')}?dl=Relatório.pdf`);
    expect(Buffer.from(await response.arrayBuffer())).toEqual(PDF);
    expect(response.headers.get('Content-Type')).toBe('application/pdf');
    expect(response.headers.get('Content-Disposition')).toBe(
      `attachment; filename="Relatorio.pdf"; filename*=UTF-8''Relat%C3%B3rio.pdf`,
    );
  });

  it('sandboxes an uploaded page', async () => {
    const { status, headers } = await get(
      await upload(site.client, 'file', Buffer.from('<script>1</script>'), 'a.html'),
    );
    expect(status).toBe(200);
    expect(headers.get('Content-Security-Policy')).toContain('sandbox');
    expect(headers.get('X-Content-Type-Options')).toBe('nosniff');
  });

  it('draws a different cover for each slug, in the size asked for', async () => {
    const [one, other] = await Promise.all(
      ['um', 'outro'].map((slug) => get(`/media/covers/${slug}.webp?w=300&h=300`).then(imageOf)),
    );
    expect(await one.metadata()).toMatchObject({ format: 'webp', width: 300, height: 300 });
    expect((await one.raw().toBuffer()).equals(await other.raw().toBuffer())).toBe(false);
  });

  it.each([
    [`/media/images/${'0'.repeat(40)}-10x10.png`, 404],
    [`/media/files/${'0'.repeat(40)}.pdf`, 404],
    ['/media/covers/capa.webp?w=99999', 400],
  ])('answers %s with %i, which nobody may keep', async (path, status) => {
    const response = await get(path);
    expect([response.status, response.headers.get('Cache-Control')]).toEqual([status, 'private, no-store']);
  });
});

describe.each(['start', 'serve'])('media on a hosted dataset, under %s', (command) => {
  it('outlasts an outage where it is cached, and answers 502 where it is not', async ({ onTestFinished }) => {
    const lake = await startTestLake();
    const flag = await uploadFlag(lake.client);
    const unseen = await upload(lake.client, 'image', await sharp(svg('')).png().toBuffer(), 'blank.png');
    const site = await startSite({
      command,
      env: { SANITY_API_HOST: lake.origin, SANITY_READ_TOKEN: lake.readToken },
    });
    onTestFinished(() => site.stop());
    const widthOf = async (query) =>
      (await (await imageOf(await fetch(site.origin + flag + query))).metadata()).width;

    expect(await widthOf('?w=40')).toBe(40);
    await lake.close();
    expect(await widthOf('?w=20&dpr=2&junk=1')).toBe(40);
    const failed = await fetch(`${site.origin}${unseen}?w=40`);
    expect([failed.status, failed.headers.get('Cache-Control')]).toEqual([502, 'private, no-store']);
    expect(await (await fetch(`${site.origin}/healthz`)).json()).toMatchObject({ status: 'degraded' });
  });
});
