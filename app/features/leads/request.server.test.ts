import { expect, it } from 'vitest';
import { readFields } from './request.server';

it('stops reading a body that states no length and never ends', async () => {
  const body = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(1024)) });
  expect(
    await readFields(new Request('http://site/', { method: 'POST', body, duplex: 'half' })),
  ).toBeUndefined();
});
