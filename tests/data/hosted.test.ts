import { readdir } from 'node:fs/promises';
import { request as forward } from 'node:http';
import { text } from 'node:stream/consumers';
import { constants, gzipSync } from 'node:zlib';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { patientRequester } from '../../scripts/commands/patient-requester';
import { createTestClient, startTestLake } from '../../server/embedded/content-lake/testing';
import { expectRefusal, scratch } from '../support/commands';
import { serveOnLoopback } from '../support/loopback';
import { archiveOf, succeed } from './support';

const JSON_TYPE = { 'Content-Type': 'application/json' };
let lake;
beforeEach(async () => void (lake = await startTestLake()));
afterEach(() => lake.close());

/** The settings for the lake behind a proxy. `intercept` gives something truthy for a request that it answers. */
async function behind(intercept) {
  const origin = await serveOnLoopback((request, response) => {
    if (intercept(request, response)) return;
    const { url, method, headers } = request;
    request.pipe(
      forward(lake.origin + url, { method, headers }, (reply) =>
        reply.pipe(response.writeHead(reply.statusCode, reply.headers)),
      ),
    );
  });
  return { SANITY_API_HOST: origin, SANITY_WRITE_TOKEN: lake.writeToken };
}

const lines = (...documents) => documents.map((document) => `${JSON.stringify(document)}\n`).join('');

it('imports whole though every write is first turned away by the rate limit', async () => {
  // One more than the importer's own attempts.
  const REFUSALS = 3;
  let writes = 0;
  const hosted = await behind((request, response) => {
    if (request.method !== 'POST' || writes++ % (REFUSALS + 1) === REFUSALS) return false;
    return text(request).then(() => response.writeHead(429, JSON_TYPE).end('{"error":"Too Many Requests"}'));
  });
  const file = await archiveOf({
    'data.ndjson': lines({ _id: 'a', _type: 'post', file: { _sanityAsset: 'file@file://./files/a.txt' } }),
    'files/a.txt': 'anexo',
  });
  await succeed(['import', file], hosted);
  expect(await lake.client.fetch('*[_id == "a"][0].file.asset->size')).toBe('anexo'.length);
});

it('repeats no write that may have been made, and gives up on an upload that hangs', async () => {
  let mutations = 0;
  const origin = await serveOnLoopback(({ url }, response) => {
    if (url.includes('/mutate/')) response.writeHead(502).end(String(++mutations));
  });
  const clientWith = (deadlineMs) =>
    createTestClient(origin, 'token').withConfig({ requester: patientRequester(deadlineMs) });
  await expect(clientWith(60_000).create({ _type: 'post' })).rejects.toMatchObject({ statusCode: 502 });
  expect(mutations).toBe(1);
  await expect(clientWith(50).assets.upload('file', Buffer.from('anexo'))).rejects.toThrow('timed out');
});

it('replaces releases too when it is told to replace', async () => {
  const actions = [];
  const hosted = await behind((request, response) => {
    if (!request.url.includes('/data/actions/')) return false;
    return text(request).then((body) => {
      actions.push(...JSON.parse(body).actions);
      response.writeHead(200, JSON_TYPE).end('{"transactionId":"t"}');
    });
  });
  const release = { _id: '_.releases.r1', _type: 'system.release', name: 'r1' };
  const file = await archiveOf({ 'data.ndjson': lines(release) });
  await succeed(['import', file], hosted);
  await succeed(['import', file, '--replace'], hosted);
  expect(actions.map(({ ifExists }) => ifExists)).toEqual(['fail', 'replace']);
});

const FIRST = lines({ _id: 'a', _type: 'post' });

it.each([
  ['ends early', 'lacks 1 document, such as "b"', (response) => response.end(FIRST)],
  ['is cut', 'was not written', (response) => response.write(FIRST, () => response.destroy())],
  [
    'is cut while compressed',
    'was not written',
    (response) =>
      response
        .writeHead(200, { 'Content-Encoding': 'gzip' })
        .write(gzipSync(FIRST, { finishFlush: constants.Z_SYNC_FLUSH }), () => response.destroy()),
  ],
  [
    'is a refusal',
    'Slow down',
    (response) => response.writeHead(429, JSON_TYPE).end('{"message":"Slow down"}'),
  ],
])('writes no export when the stream of documents %s', async (_case, mention, answer) => {
  await lake.client.mutate(['a', 'b'].map((_id) => ({ create: { _id, _type: 'post' } })));
  const hosted = await behind(({ url }, response) => {
    const isExport = url.includes('/data/export/');
    if (isExport) answer(response);
    return isExport;
  });
  const [folder, TMPDIR] = [await scratch(), await scratch()];
  await expectRefusal(['export', folder], { ...hosted, TMPDIR }, mention);
  expect(await readdir(folder)).toEqual([]);
  expect((await readdir(TMPDIR)).filter((name) => /export|archive/.test(name))).toEqual([]);
});
