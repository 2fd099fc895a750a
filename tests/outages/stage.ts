import { once } from 'node:events';
import { rm } from 'node:fs/promises';
import { createServer, request as forward } from 'node:http';
import { createContentClient } from '../../lib/sanity-client.server';
import { parseSettings } from '../../lib/settings.server';
import { openEmbeddedDataset } from '../../server/embedded/dataset';
import { listenOnLoopback } from '../../server/listen';
import { copySeededData, temporaryDirectory } from '../support/site';

const JSON_TYPE = { 'Content-Type': 'application/json' };

/** How the proxy answers instead of the lake. `refused` closes its port. */
export const FAULTS = {
  refused: undefined,
  hanging: () => undefined,
  429: (response) =>
    response.writeHead(429, { ...JSON_TYPE, 'Retry-After': '1' }).end('{"error":"Too Many Requests"}'),
  500: (response) => response.writeHead(500).end(),
  401: (response, { headers }) =>
    response.writeHead(401, JSON_TYPE).end(JSON.stringify({ error: headers.authorization })),
  'a page of its own': (response) =>
    response.writeHead(200, { 'Content-Type': 'text/html' }).end('<h1>Proxy</h1>'),
  'other JSON': (response) => response.writeHead(200, JSON_TYPE).end('{"ok":true}'),
  'cut JSON': (response) => response.writeHead(200, JSON_TYPE).end('{"result":{"tit'),
  'no HTTP at all': (response) => response.socket.end('\u0000\u0001garbage'),
};

/** A seeded lake behind a proxy that fails on demand. A site takes `env`; `client` reaches the lake directly. */
export async function startFaultyDataset() {
  const dataDir = await temporaryDirectory();
  await copySeededData(dataDir, 'content-lake');
  const settings = parseSettings({ DATA_DIR: dataDir });
  const lake = await openEmbeddedDataset(settings);
  const requests: string[] = [];
  const streams = [];
  let answer;

  const proxy = createServer(async (request, response) => {
    const { method, headers, url = '' } = request;
    requests.push(url);
    if (url.includes('/live/events/')) streams.push(response);
    if (answer && (await answer(response, request)) !== 'forward') return;
    const upstream = forward(lake.apiHost + url, { method, headers }, (reply) => {
      response.writeHead(reply.statusCode, reply.headers).flushHeaders();
      // A stream that is open when the proxy begins to hang goes silent, and stays so.
      reply.on('data', (chunk) => (answer === FAULTS.hanging ? reply.destroy() : response.write(chunk)));
      reply.on('end', () => response.end());
    });
    request.pipe(upstream.on('error', () => response.destroy()));
    response.on('close', () => upstream.destroy());
  });
  const origin = await listenOnLoopback(proxy);

  return {
    env: { SANITY_API_HOST: origin, SANITY_READ_TOKEN: lake.readToken },
    client: createContentClient(
      { ...settings.sanity, apiHost: lake.apiHost },
      { token: lake.writeToken, perspective: 'raw' },
    ),
    requests,
    fail(fault: keyof typeof FAULTS) {
      answer = FAULTS[fault];
      if (!answer) proxy.close();
      if (fault !== 'hanging') proxy.closeAllConnections();
    },
    cutStreams: () => streams.splice(0).forEach((stream) => stream.destroy()),
    /** Sees each request first, and gives 'forward' to let it through. */
    intercept: (handler) => void (answer = handler),
    async recover() {
      answer = undefined;
      if (!proxy.listening) await once(proxy.listen(Number(new URL(origin).port), '127.0.0.1'), 'listening');
    },
    async close() {
      proxy.close().closeAllConnections();
      await lake.close();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

export async function healthOf({ origin }) {
  const response = await fetch(`${origin}/healthz`);
  return { code: response.status, ...(await response.json()) };
}
