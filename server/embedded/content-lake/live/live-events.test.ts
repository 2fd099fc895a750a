import { afterEach, beforeEach, expect, it, onTestFinished, vi } from 'vitest';
import { MAX_LISTENERS } from '../limits';
import { startTestLake } from '../testing';

let lake;

beforeEach(async () => {
  lake = await startTestLake();
});
afterEach(() => lake.close());

const anonymous = () => lake.client.withConfig({ token: undefined });
const create = (_id, _type = 'post') => lake.client.create({ _id, _type });
const tagsOf = async (query) => (await lake.client.fetch(query, {}, { filterResponse: false })).syncTags;

/** Subscribes, and gives a function that waits for the next event. */
function listen(client, options) {
  const events = [];
  const subscription = client.live.events(options).subscribe({
    next: (event) => events.push(event),
    error: (error) => events.push({ type: 'failed', error }),
  });
  onTestFinished(() => subscription.unsubscribe());
  return () => vi.waitUntil(() => events.shift(), { timeout: 20_000, interval: 5 });
}

function connect(headers = {}, search = '') {
  return fetch(`${lake.origin}/v2025-02-19/data/live/events/production${search}`, { headers });
}

it('announces a change with the tags of the queries that it affects', async () => {
  const next = listen(anonymous());
  expect((await next()).type).toBe('welcome');

  await create('a');
  const created = await next();
  expect(created.tags).toEqual(await tagsOf('*[_type == "post"]'));

  await lake.client.delete('a');
  const deleted = await next();
  expect(deleted.tags).toEqual(created.tags);
  expect(deleted.id).not.toBe(created.id);
});

it('tells a listener with no token nothing of drafts, dry runs or refused writes', async () => {
  const next = listen(anonymous());
  await next();
  const position = async () => {
    const { value } = await (await connect()).body.pipeThrough(new TextDecoderStream()).getReader().read();
    return /^id: (.+)/m.exec(value)[1];
  };
  const before = await position();
  await create('drafts.a');
  await create('versions.launch.a');
  await lake.client.create({ _type: 'post' }, { dryRun: true });
  await expect(lake.client.create({ _type: 'post', link: { _ref: 'missing' } })).rejects.toThrow('missing');
  expect(await position()).toBe(before);
  await create('b', 'page');
  expect((await next()).id).toBe(await position());
});

it('gives away neither the id nor the type of a document', async () => {
  const next = listen(anonymous());
  await next();
  await create('private.ledger', 'bookkeeping');
  expect(JSON.stringify(await next())).not.toMatch(/ledger|bookkeeping/);
});

it('announces drafts to a listener that asks and has a token', async () => {
  const next = listen(lake.client.withConfig({ token: lake.readToken }), { includeDrafts: true });
  await next();
  await create('drafts.a');
  expect((await next()).tags).toEqual(expect.arrayContaining(await tagsOf('*[_type == "post"]')));
  expect((await connect({}, '?includeDrafts=true')).status).toBe(401);
});

it('tells a client that reconnects after a restart to start over, and goes on', async () => {
  const next = listen(anonymous());
  await next();
  await lake.close();
  lake = await startTestLake({ port: Number(new URL(lake.origin).port) });

  const types = [];
  while (!['restart', 'failed'].includes(types.at(-1))) types.push((await next()).type);
  expect([...new Set(types)]).toEqual(['reconnect', 'welcome', 'restart']);
  await create('a');
  expect((await next()).type).toBe('message');
});

it('asks for a restart only if the listener missed something', async () => {
  const next = listen(anonymous());
  await next();
  await create('a');
  const missed = await next();
  await create('b');
  const last = await next();
  await create('drafts.c');

  const streams = await Promise.all([missed, last].map(({ id }) => connect({ 'Last-Event-ID': id })));
  const texts = streams.map(async ({ body }) => {
    let text = '';
    for await (const chunk of body.pipeThrough(new TextDecoderStream())) {
      text += chunk;
      if (text.includes('event: message')) break;
    }
    return text.match(/(?<=event: )\w+/g);
  });
  await create('d');
  expect(await Promise.all(texts)).toEqual([
    ['welcome', 'restart', 'message'],
    ['welcome', 'message'],
  ]);
});

it('limits listeners with no token, and still admits one that has it', async () => {
  const admitted = await Promise.all(Array.from({ length: MAX_LISTENERS }, () => connect()));
  expect((await connect()).status).toBe(503);
  expect((await connect({ Authorization: `Bearer ${lake.readToken}` })).status).toBe(200);
  expect(admitted.every(({ ok }) => ok)).toBe(true);
});
