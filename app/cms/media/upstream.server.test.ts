import { createServer } from 'node:http';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { listenOnLoopback } from '../../../server/listen';
import { assetUrl, openDownload } from './upstream.server';

const faults = {
  '/down': (response) => response.writeHead(500).end(),
  '/moved': (response) => response.writeHead(302, { Location: '/script' }).end(),
  '/cut': (response) =>
    response.writeHead(200, { 'Content-Length': 50 }).write('half', () => response.destroy()),
  '/huge': (response) => response.end(Buffer.alloc(101)),
  '/stalled': (response) => response.write('half'),
  '/stalled-later': (response) => response.write(Buffer.alloc(5000)),
  '/script': (response) => response.writeHead(200, { 'Content-Type': 'text/javascript' }).end('alert(1)'),
};
async function download(...request) {
  const { type, stream } = await openDownload(...request);
  await stream.pipeTo(new WritableStream());
  return { type };
}
const server = createServer((request, response) => faults[request.url](response));
let origin;

beforeAll(async () => {
  origin = await listenOnLoopback(server);
});
afterAll(() => server.close().closeAllConnections());

describe("an asset's upstream", () => {
  it("is Sanity's CDN unless an API host is set", () => {
    const dataset = { projectId: 'abc123', dataset: 'production', apiHost: undefined };
    expect(assetUrl(dataset, 'images', 'x.png', { w: 1, h: undefined }).href).toBe(
      'https://cdn.sanity.io/images/abc123/production/x.png?w=1',
    );
    expect(assetUrl({ ...dataset, apiHost: origin }, 'files', 'x.pdf').href).toBe(
      `${origin}/files/abc123/production/x.pdf`,
    );
  });

  it.each(['/down', '/moved', '/cut', '/huge'])('gives 502 when it is %s', async (path) => {
    await expect(download(new URL(path, origin), { maxBytes: 100 })).rejects.toMatchObject({ status: 502 });
  });

  it.each(['/stalled', '/stalled-later'])('gives 502 when the body is %s', async (path) => {
    await expect(download(new URL(path, origin), { deadlineMs: 100 })).rejects.toMatchObject({
      status: 502,
    });
  });

  it('cannot make our origin serve a script', async () => {
    expect((await download(new URL('/script', origin))).type).toBe('application/octet-stream');
  });
});
