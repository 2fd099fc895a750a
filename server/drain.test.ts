import { once } from 'node:events';
import { createServer } from 'node:http';
import { describe, expect, it } from 'vitest';
import { drainable } from './drain';
import { listenOnLoopback } from './listen';

const LONGER_THAN_THE_TEST_MS = 600_000;

async function withRequestInFlight(deadlineMs) {
  const server = createServer();
  const drain = drainable(server, deadlineMs);
  const origin = await listenOnLoopback(server);
  const answer = fetch(origin);
  const [, response] = await once(server, 'request');
  return { drain, origin, answer, response };
}

describe('draining', () => {
  it('refuses new requests and finishes the one in flight', async () => {
    const { drain, origin, answer, response } = await withRequestInFlight(LONGER_THAN_THE_TEST_MS);
    const drained = drain();
    await expect(fetch(origin)).rejects.toThrow();
    response.end('finished');
    await drained;
    expect(await (await answer).text()).toBe('finished');
  });

  it('tells a busy connection to send no more requests', async () => {
    const { drain, answer, response } = await withRequestInFlight(LONGER_THAN_THE_TEST_MS);
    const drained = drain();
    response.end();
    expect((await answer).headers.get('Connection')).toBe('close');
    await drained;
  });

  it('does not wait for an event stream', async () => {
    const { drain, answer, response } = await withRequestInFlight(LONGER_THAN_THE_TEST_MS);
    response.setHeader('Content-Type', 'text/event-stream').flushHeaders();
    const stream = await answer;
    await drain();
    await expect(stream.text()).rejects.toThrow();
  });

  it('gives up on a request at the deadline', async () => {
    const { drain, answer } = await withRequestInFlight(10);
    await Promise.all([drain(), expect(answer).rejects.toThrow()]);
  });
});
