import { createImageUrlBuilder } from '@sanity/image-url';
import sharp from 'sharp';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { startTestLake } from '../testing';

/** Red and green above, blue and yellow below. */
const QUARTERS = Buffer.from(`<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100">
  <path d="M0 0h100v50H0z" fill="#f00"/><path d="M100 0h100v50H100z" fill="#0f0"/>
  <path d="M0 50h100v50H0z" fill="#00f"/><path d="M100 50h100v50H100z" fill="#ff0"/></svg>`);
// A letter for each mix of full red, green and blue: k is black.
const COLOURS = 'kbgcrmyw';

let lake, asset;

const upload = (bytes, filename) => lake.client.assets.upload('image', bytes, { filename });
const image = (source = asset) =>
  createImageUrlBuilder({ baseUrl: lake.origin, projectId: 'local', dataset: 'production' }).image(source);
const bytesAt = async (url, headers) => Buffer.from(await (await fetch(url, { headers })).arrayBuffer());

/** The size, and the colours near the four corners in reading order. */
async function look(builder) {
  const { data, info } = await sharp(await bytesAt(builder.url()))
    .raw()
    .toBuffer({ resolveWithObject: true });
  const { width, height, channels } = info;
  const corners = [2, height - 3].flatMap((y) => [2, width - 3].map((x) => (y * width + x) * channels));
  const colourAt = (at) => COLOURS[(data[at] >> 7) * 4 + (data[at + 1] >> 7) * 2 + (data[at + 2] >> 7)];
  return `${width}x${height} ${corners.map(colourAt).join('')}`;
}

beforeAll(async () => {
  lake = await startTestLake();
  asset = await upload(await sharp(QUARTERS).png().toBuffer(), 'capa.png');
});
afterAll(() => lake.close());

describe('renditions', () => {
  it.each([
    [{ width: 100 }, '100x50 rgby'],
    [{ height: 20 }, '40x20 rgby'],
    [{ width: 50, dpr: 2 }, '100x50 rgby'],
    [{ width: 400 }, '400x200 rgby'],
    [{ width: 400, fit: 'max' }, '200x100 rgby'],
    [{ width: 40, height: 40 }, '40x40 rgby'],
    [{ width: 40, height: 40, ignoreImageParams: true }, '40x20 rgby'],
    [{ width: 40, height: 40, ignoreImageParams: true, fit: 'scale' }, '40x40 rgby'],
    [{ width: 40, height: 40, ignoreImageParams: true, fit: 'fill', bg: '0ff' }, '40x40 cccc'],
    [{ width: 400, height: 400, ignoreImageParams: true, fit: 'fillmax', bg: 'ffff00ff' }, '400x400 mmmm'],
    [{ width: 400, height: 400, ignoreImageParams: true, fit: 'min' }, '100x100 rgby'],
    [{ width: 20, height: 40, fit: 'crop', crop: 'left' }, '20x40 rrbb'],
    [{ width: 20, height: 40, fit: 'crop', focalPoint: { x: 0.9, y: 0.5 } }, '20x40 ggyy'],
    [{ rect: { left: 100, top: 0, width: 100, height: 50 }, width: 50 }, '50x25 gggg'],
    [{ rect: { left: 100, top: 50, width: 101, height: 51 } }, '100x50 yyyy'],
    [{ flipHorizontal: true }, '200x100 gryb'],
    [{ orientation: 90, width: 50 }, '50x100 bryg'],
    [{ invert: true }, '200x100 cmyb'],
    [{ pad: 10, width: 100, bg: 'fff' }, '80x50 wwww'],
  ])('%j gives %s', async (options, expected) => {
    expect(await look(image().withOptions(options))).toBe(expected);
  });

  it("follows an editor's crop and hotspot", async () => {
    const crop = { left: 0, right: 0, top: 0.5, bottom: 0 };
    const hotspot = { x: 0.9, y: 0.75, width: 0.1, height: 0.1 };
    expect(await look(image({ asset: { _ref: asset._id }, crop, hotspot }).size(30, 30))).toBe('30x30 yyyy');
  });

  it('gives exactly the size asked of a crop, whatever the rounding', async () => {
    expect(await look(image().size(640, 427))).toBe('640x427 rgby');
    expect(await look(image().size(1200, 630))).toBe('1200x630 rgby');
  });

  it('measures and cuts a rotated photograph upright', async () => {
    const photo = await upload(await sharp(QUARTERS).withMetadata({ orientation: 6 }).jpeg().toBuffer());
    expect(await look(image(photo).width(50))).toBe('50x100 bryg');
    expect(await look(image(photo).rect(0, 100, 100, 100))).toBe('100x100 ygyg');
  });

  it.each([
    // Ink has no pure green: the nearest is yellowish.
    ['CMYK', (source) => source.toColourspace('cmyk').jpeg(), 'ryby'],
    ['16-bit', (source) => source.toColourspace('rgb16').png(), 'rgby'],
    ['grey', (source) => source.toColourspace('b-w').png(), 'kwkw'],
    ['GIF', (source) => source.gif(), 'rgby'],
  ])('resizes a %s image', async (_, convert, corners) => {
    const converted = await upload(await convert(sharp(QUARTERS)).toBuffer());
    expect(await look(image(converted).width(100))).toBe(`100x50 ${corners}`);
  });

  it.each([
    ['jpg', 'jpeg'],
    ['pjpg', 'jpeg'],
    ['png', 'png'],
    ['webp', 'webp'],
  ])('converts to %s', async (fm, format) => {
    const response = await fetch(image().format(fm).url());
    expect(response.headers.get('content-type')).toBe(`image/${format}`);
    expect(await sharp(await response.arrayBuffer()).metadata()).toMatchObject({
      format,
      isProgressive: fm === 'pjpg',
    });
  });

  it('chooses the format by what the browser accepts', async () => {
    const url = image().auto('format').url();
    const { headers } = await fetch(url, { headers: { Accept: 'image/webp,*/*' } });
    expect([headers.get('content-type'), headers.get('vary')]).toEqual(['image/webp', 'Accept']);
    expect((await fetch(url)).headers.get('content-type')).toBe('image/png');
  });

  it('spends fewer bytes on a lower quality', async () => {
    const [low, high] = await Promise.all(
      [10, 95].map((q) => bytesAt(image().format('jpg').quality(q).url())),
    );
    expect(low.length).toBeLessThan(high.length);
  });

  it.each([
    ['w=0', /^w:/],
    ['w=abc', /^w:/],
    ['w=9000', /8192/],
    ['w=8000&dpr=3', /8192/],
    ['rect=500,0,10,10', /outside/],
    ['fit=squash', /^fit:/],
    ['fm=bmp', /^fm:/],
  ])('refuses %s', async (search, cause) => {
    const response = await fetch(`${asset.url}?${search}`);
    expect([response.status, response.headers.get('cache-control')]).toEqual([400, 'private, no-store']);
    expect((await response.json()).error.description).toMatch(cause);
  });
});

describe('delivery', () => {
  const headersAt = async (url) => Object.fromEntries((await fetch(url)).headers);

  it('lets anyone fetch an asset, and cache it for good', async () => {
    expect(await headersAt(image().url())).toMatchObject({
      'content-type': 'image/png',
      'cache-control': 'public, max-age=31536000, immutable',
    });
  });

  it('names a download', async () => {
    const nameAt = async (url) => (await headersAt(url))['content-disposition'];
    expect(await nameAt(image().forceDownload('outra.png').url())).toBe('attachment; filename="outra.png"');
    expect(await nameAt(`${asset.url}?dl=&fm=webp`)).toBe('attachment; filename="capa.webp"');
  });

  it('sandboxes an SVG, and draws it when a format is asked for', async () => {
    const drawing = await upload(QUARTERS);
    expect(await headersAt(image(drawing).width(50).url())).toMatchObject({
      'content-type': 'image/svg+xml',
      'content-security-policy': expect.stringContaining('sandbox'),
    });
    expect(await look(image(drawing).width(50).format('png'))).toBe('50x25 rgby');
  });

  it('never serves an uploaded page as one', async () => {
    const options = { filename: 'pagina.html', contentType: 'text/html' };
    const { url } = await lake.client.assets.upload('file', Buffer.from('<h1>Olá</h1>'), options);
    expect(await headersAt(url)).toMatchObject({
      'content-type': 'application/octet-stream',
      'content-disposition': 'attachment; filename="pagina.html"',
      'x-content-type-options': 'nosniff',
    });
  });

  it('serves a range of a file', async () => {
    const { url } = await lake.client.assets.upload('file', Buffer.from('%PDF-1.7'));
    expect(String(await bytesAt(url, { Range: 'bytes=1-3' }))).toBe('PDF');
    expect((await fetch(url, { headers: { Range: 'bytes=50-' } })).status).toBe(416);
  });

  it('answers 404 for an image that it does not have', async () => {
    expect((await fetch(asset.url.replace('200x100', '200x101'))).status).toBe(404);
  });
});
