import { readFile } from 'node:fs/promises';
import sharp from 'sharp';
import { expect, it } from 'vitest';
import { openPage } from '../support/browser';
import { editorHeaders, editPath, withStudio } from '../support/studio';
import { form, givenPost, openTab, richText, stored, untilEditable } from '../support/studio-form';

const SCRIPT = '<script>localStorage.setItem("ran", "yes")</script>';
const SVG = `<svg xmlns="http://www.w3.org/2000/svg" width="40" height="40">${SCRIPT}</svg>`;
const HTML = `<!doctype html><title>Anexo</title>${SCRIPT}`;
const studio = withStudio();

/** Uploads as an editor. Gives the asset's two addresses: the lake's, and the one that pages use. */
async function upload(kind, bytes, filename, contentType) {
  const { site } = studio;
  const client = site.client.withConfig({ token: undefined, headers: await editorHeaders(site) });
  const asset = await client.assets.upload(kind, Buffer.from(bytes), { filename, contentType });
  return { asset, urls: [asset.url, `${site.origin}/media/${kind}s/${asset.path.split('/').at(-1)}`] };
}

it("turns a phone's 12-megapixel photo upright, and serves it without its position", async () => {
  // The sensor's left side is red, and the phone was held so that this side is the top.
  const red = { create: { width: 1000, height: 3024, channels: 3, background: '#f00' } };
  const photo = await sharp({ create: { width: 4032, height: 3024, channels: 3, background: '#00f' } })
    .composite([{ input: red, left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD3: { GPSLatitudeRef: 'S', GPSLatitude: '23/1 33/1 0/1' } })
    .jpeg()
    .toBuffer();
  const { asset, urls } = await upload('image', photo, 'IMG_0001.JPG');
  expect(asset.metadata.dimensions).toMatchObject({ width: 3024, height: 4032 });
  expect(JSON.stringify(asset)).not.toMatch(/"(location|exif|gps)/i);

  for (const url of urls) {
    for (const [query, width, height] of [
      ['', 3024, 4032],
      ['?w=300', 300, 400],
    ]) {
      const image = sharp(await (await fetch(url + query)).arrayBuffer());
      const { exif, xmp, ...size } = await image.metadata();
      expect([size.width, size.height, exif, xmp]).toEqual([width, height, undefined, undefined]);
      const corner = { left: width - 1, top: 0, width: 1, height: 1 };
      const [topRightRed] = await image.extract(corner).raw().toBuffer();
      expect(topRightRed).toBeGreaterThan(240);
    }
  }
});

const hasRun = async (page) => {
  await page.goto(`${studio.site.origin}/healthz`);
  return page.evaluate(() => localStorage.getItem('ran'));
};

it.each([
  [SVG, 'image/svg+xml'],
  [HTML, 'text/html'],
])('has samples that do run when nothing guards them (%#)', async (body, contentType) => {
  const page = await openPage(studio.browser);
  await page.route('**/unguarded', (route) => route.fulfill({ body, contentType }));
  await page.goto(`${studio.site.origin}/unguarded`);
  expect(await hasRun(page)).toBe('yes');
});

it('shows an SVG image without running its script', async () => {
  const page = await openPage(studio.browser, { expectedErrors: ['Blocked script execution'] });
  for (const url of (await upload('image', SVG, 'logo.svg', 'image/svg+xml')).urls) {
    expect((await page.goto(url)).headers()['content-type']).toContain('image/svg+xml');
    expect(await hasRun(page)).toBeNull();
  }
});

it.each([
  ['anexo.html', 'text/html', HTML],
  ['anexo.svg', 'image/svg+xml', SVG],
  ['anexo', 'text/html', HTML],
])('downloads the file %s instead of opening it', async (filename, contentType, body) => {
  const page = await openPage(studio.browser);
  for (const url of (await upload('file', body, filename, contentType)).urls) {
    const download = page.waitForEvent('download');
    await expect(page.goto(url)).rejects.toThrow('Download is starting');
    expect(await readFile(await (await download).path(), 'utf8')).toBe(body);
  }
  expect(await hasRun(await page.context().newPage())).toBeNull();
});

it('refuses a page that claims to be an image or a PDF', async () => {
  await expect(upload('image', HTML, 'foto.png', 'image/png')).rejects.toThrow('não é uma imagem');
  await expect(upload('file', HTML, 'laudo.pdf', 'application/pdf')).rejects.toThrow('não é um PDF');
});

async function drop(target, name, bytes) {
  const dataTransfer = await target.page().evaluateHandle(
    ([name, bytes]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([new Uint8Array(bytes)], name, { type: 'image/png' }));
      return transfer;
    },
    [name, [...bytes]],
  );
  await target.scrollIntoViewIfNeeded();
  const { x, y } = await target.boundingBox();
  for (const type of ['dragenter', 'dragover', 'drop'])
    await target.dispatchEvent(type, { dataTransfer, clientX: x + 5, clientY: y + 5 });
}

it('takes an image dropped on the cover, and one dropped into the text', async () => {
  const id = await givenPost(studio.site, 'arrastadas');
  const page = await studio.goTo(editPath('post', id));
  await untilEditable(page);
  const png = (width) =>
    sharp({ create: { width, height: 10, channels: 3, background: '#468' } })
      .png()
      .toBuffer();
  const kept = (path) =>
    stored(studio.site, `drafts.${id}`, `${path}{ _type, "width": asset->metadata.dimensions.width }`);

  await drop(
    form(page).getByTestId('image-input').locator('[data-test-id="file-target"]'),
    'capa.png',
    await png(20),
  );
  await kept('image').toEqual({ _type: 'picture', width: 20 });
  await drop(richText(page).getByText('Segundo.'), 'figura.png', await png(30));
  await kept('body[2]').toEqual({ _type: 'picture', width: 30 });
});

const REFUSALS = { expectedErrors: ['status of 41', 'status of 422'] };

it('tells the editor why a PDF was refused', async () => {
  const page = await studio.open({ path: editPath('report', 'sem-pdf'), ...REFUSALS });
  await untilEditable(page);
  await openTab(page, 'PDF');
  await richText(page).waitFor({ state: 'detached' });
  // Not the other tests' bytes, which the Studio would find in the dataset and not upload.
  const file = { name: 'laudo.pdf', mimeType: 'application/pdf', buffer: Buffer.from('Um laudo em texto.') };
  await form(page).locator('input[type=file]').setInputFiles(file);
  await page.getByText('O arquivo "laudo.pdf" não é um PDF.').waitFor();
  expect(await page.getByText('console').count()).toBe(0);
});

it('tells the editor why an image was refused: by the lake, by a proxy, and when dropped into the text', async () => {
  const id = await givenPost(studio.site, 'capa-recusada');
  const page = await studio.open({ path: editPath('post', id), ...REFUSALS });
  await untilEditable(page);
  const choose = (name, buffer) =>
    form(page)
      .getByTestId('image-input')
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'image/png', buffer });

  await choose('enorme.png', Buffer.alloc(26 * 2 ** 20));
  await page.getByText('O arquivo ultrapassa o limite de 25 MB.').waitFor();

  await page.route(
    '**/assets/images/**',
    (route) => route.fulfill({ status: 413, contentType: 'text/html', body: '<h1>413</h1>' }),
    { times: 1 },
  );
  await choose('media.png', Buffer.alloc(100));
  await page.getByText('O arquivo é maior do que o servidor aceita.').waitFor();

  await drop(richText(page).getByText('Segundo.'), 'falsa.png', Buffer.from('texto'));
  await page.getByText('“falsa.png” não foi enviado').waitFor();
  await page.getByText('não é uma imagem').waitFor();
  expect(await page.getByText('console').count()).toBe(0);
});
