import sharp from 'sharp';
import { expect, it } from 'vitest';
import { redraw } from './fallback-images.server';

it("applies an editor's crop, which is in the original's pixels, to a smaller fallback", async () => {
  const halves =
    '<svg xmlns="http://www.w3.org/2000/svg" width="200" height="100"><path d="M0 0h100v100H0z" fill="red"/><path d="M100 0h100v100H100z" fill="blue"/></svg>';
  const fallback = await sharp(Buffer.from(halves)).png().toBuffer();
  const { type, bytes } = await redraw('id-4000x2000.jpg', fallback, {
    rect: '2000,0,2000,2000',
    w: 30,
    h: 20,
    fit: 'crop',
    fm: 'png',
  });
  const { channels } = await sharp(bytes).stats();
  expect(type).toBe('image/png');
  expect(await sharp(bytes).metadata()).toMatchObject({ width: 30, height: 20 });
  expect(channels.slice(0, 3).map(({ mean }) => mean)).toEqual([0, 0, 255]);
});
