import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import * as limits from '../limits';
import { startTestLake } from '../testing';
import { openSocket } from './testing';

const LISTEN = 'data/listen/production';
const PRESENCE = 'socket/production';

let lake;

beforeEach(async () => {
  // A heartbeat would arrive between the messages that a test expects.
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  lake = await startTestLake();
});
afterEach(async () => {
  await lake.close();
  vi.useRealTimers();
});

const write = (_id, transactionId = undefined, fields = {}) =>
  lake.client.mutate([{ createOrReplace: { _id, _type: 'post', ...fields } }], { transactionId });
const listen = (peer, id, query, position = undefined) =>
  peer.send({ type: 'listen', id, search: `?${new URLSearchParams({ query })}`, position });
const typesIn = ({ events }) => events.map(({ type }) => type);

async function listening(query = '*', position = undefined) {
  const peer = await openSocket(lake, LISTEN);
  listen(peer, 0, query, position);
  return peer;
}

describe('listeners', () => {
  it('share a socket, and stop one by one', async () => {
    const peer = await listening('*[_id == "a"]');
    listen(peer, 1, '*[');
    listen(peer, 2, '*');
    peer.send({ type: 'stop', id: 2 });
    listen(peer, 3, '*[_id == "b"]');
    const answers = [await peer.next(), await peer.next(), await peer.next(), await peer.next()];
    expect(answers.flatMap(typesIn)).toEqual(['welcome', 'channelError', 'welcome', 'welcome']);

    await write('b');
    await write('a');
    expect([await peer.next(), await peer.next()]).toMatchObject([
      { id: 3, events: [{ data: { documentId: 'b' } }] },
      { id: 0, events: [{ data: { documentId: 'a' } }] },
    ]);
  });

  it('are told what they missed, in order, before the welcome', async () => {
    const { position } = await (await listening()).next();
    await write('a', 'first');
    await write('b', 'other');
    await lake.client.mutate([{ delete: { id: 'a' } }], { transactionId: 'second' });

    const peer = await listening('*[_id == "a"]', position);
    expect([await peer.next(), await peer.next(), await peer.next()]).toMatchObject([
      { position: 'first', events: [{ data: { transition: 'appear' } }] },
      {
        position: 'second',
        events: [{ data: { previousRev: 'first', mutations: [{ delete: { id: 'a' } }] } }],
      },
      { position: 'second', events: [{ type: 'welcome' }] },
    ]);
  });

  it('are told every save that they missed, though older ones are thinned out', async () => {
    const saves = Array.from({ length: 2 * limits.REVISIONS_KEPT + 10 }, (_, save) => `save-${save}`);
    for (const save of saves) await write('drafts.a', save);

    const [position, ...missed] = saves.slice(-limits.REVISIONS_KEPT - 1);
    const peer = await listening('*', position);
    for (const [index, resultRev] of missed.entries()) {
      const previousRev = missed[index - 1] ?? position;
      expect((await peer.next()).events).toMatchObject([{ data: { previousRev, resultRev } }]);
    }
    expect(typesIn(await peer.next())).toEqual(['welcome']);
  });

  it('are reset when what they missed is unknown, pruned or too much', async () => {
    const resumed = async (position) => typesIn(await (await listening('*', position)).next());
    expect(await resumed('from-another-dataset')).toEqual(['reset', 'welcome']);

    await write('kept', 'before-pruning');
    for (let count = 0; count < limits.REVISIONS_KEPT + 2; count++) await write('busy');
    expect(await resumed('before-pruning')).toEqual(['reset', 'welcome']);

    await write('kept', 'before-import');
    await lake.client.mutate(Array(limits.MAX_REPLAYED_CHANGES + 1).fill({ create: { _type: 'post' } }));
    expect(await resumed('before-import')).toEqual(['reset', 'welcome']);

    await write('kept', 'before-long-post');
    for (let count = 0; count < 5; count++)
      await write('long', undefined, { text: 'a'.repeat(limits.MEBIBYTE) });
    expect(await resumed('before-long-post')).toEqual(['reset', 'welcome']);
  });

  it('have their position moved on by the heartbeat', async () => {
    const peer = await listening('*[_id == "a"]');
    await peer.next();
    await write('b', 'elsewhere');
    vi.advanceTimersToNextTimer();
    expect(await peer.next()).toEqual({ id: 0, events: [], position: 'elsewhere' });
  });

  it('are limited on each socket, and in all', async () => {
    const sockets = limits.MAX_DOCUMENT_LISTENERS / limits.MAX_LISTENERS_PER_SOCKET;
    for (let count = 0; count < sockets; count++) {
      const peer = await openSocket(lake, LISTEN);
      for (let id = 0; id <= limits.MAX_LISTENERS_PER_SOCKET; id++) listen(peer, id, '*');
      for (let id = 0; id < limits.MAX_LISTENERS_PER_SOCKET; id++) await peer.next();
      expect(typesIn(await peer.next())).toEqual(['channelError']);
    }
    expect(await (await listening()).closed).toBe(1013);
  });

  it('are cut off when they do not read', async () => {
    const peer = await listening();
    await peer.next();
    peer.socket.pause();
    const text = 'x'.repeat(3 * limits.MEBIBYTE);
    for (let sent = 0; sent < 3 * limits.MAX_UNSENT_EVENT_BYTES; sent += text.length)
      await write('a', undefined, { text });
    peer.socket.resume();
    expect(await peer.closed).toBe(1006);
  });
});

it('tells each tab where the others are, and when one leaves', async () => {
  const [watcher, typist] = [await openSocket(lake, PRESENCE), await openSocket(lake, PRESENCE)];
  watcher.send({ id: '1', method: 'presence_subscribe', params: {} });
  const { result: subscription } = await watcher.next();

  const data = { sessionId: 'tab', locations: [{ documentId: 'a', path: ['title'] }] };
  typist.send({ id: '1', method: 'presence_rollcall', params: { session: 'tab' } });
  typist.send({ id: '2', method: 'presence_announce', params: { data } });
  typist.socket.close();
  for (const result of [
    { type: 'rollCall', i: 'reader', session: 'tab' },
    { type: 'state', i: 'reader', m: data },
    { type: 'disconnect', i: 'reader', m: { session: 'tab' } },
  ])
    expect((await watcher.next()).params).toEqual({ subscription, result });
});

describe.each([LISTEN, PRESENCE])('%s', (path) => {
  it('is refused with no token, a wrong one or another dataset', async () => {
    await expect(openSocket(lake, path, {})).rejects.toThrow('401');
    await expect(openSocket(lake, path, { Authorization: 'Bearer wrong' })).rejects.toThrow('401');
    await expect(openSocket(lake, `${path}-2`)).rejects.toThrow('404');
  });

  it.each([
    ['not JSON', '{', 1008],
    ['of an unknown kind', '{}', 1008],
    ['too large', ' '.repeat(limits.MAX_SOCKET_MESSAGE_BYTES + 1), 1009],
  ])('closes on a message that is %s', async (_case, message, code) => {
    const { socket, closed } = await openSocket(lake, path);
    socket.send(message);
    expect(await closed).toBe(code);
  });
});

it('limits the number of sockets', async () => {
  for (let count = 0; count < limits.MAX_SOCKETS; count++) await openSocket(lake, PRESENCE);
  await expect(openSocket(lake, PRESENCE)).rejects.toThrow('503');
});

it('closes a socket that answers no ping', async () => {
  const { socket, closed } = await openSocket(lake, PRESENCE);
  socket.pause();
  vi.advanceTimersToNextTimer();
  vi.advanceTimersToNextTimer();
  socket.resume();
  expect(await closed).toBe(1006);
});

it('answers any other upgrade as an ordinary request', async () => {
  await expect(openSocket(lake, 'elsewhere')).rejects.toThrow('404');

  const offeringHttp2 = request(`${lake.origin}/v1/data/query/production`, {
    method: 'POST',
    headers: {
      Connection: 'Upgrade',
      Upgrade: 'h2c',
      Authorization: `Bearer ${lake.readToken}`,
      'Content-Type': 'application/json',
    },
  }).end(JSON.stringify({ query: '1 + 1' }));
  const [response] = await once(offeringHttp2, 'response');
  expect(await json(response)).toMatchObject({ result: 2 });
});
