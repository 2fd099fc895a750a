import { once } from 'node:events';
import { request } from 'node:http';
import express from 'express';
import { expect, it } from 'vitest';
import { serveOnLoopback } from '../tests/support/loopback';
import { limitBodyTime } from './request-limits';

async function startUnfinishedPost(handler, path = '/') {
  const origin = await serveOnLoopback(express().use(limitBodyTime(50), handler));
  const post = request(origin, { path, method: 'POST', headers: { 'Content-Length': 100 } });
  post.on('error', () => post.destroy()).write('a');
  return post;
}

it.each(['/', '/v1/assets/../../contato'])(
  'answers 408 to a body for %s that does not arrive',
  async (path) => {
    const [response] = await once(
      await startUnfinishedPost(express.raw({ type: () => true }), path),
      'response',
    );
    expect([response.statusCode, response.headers.connection]).toEqual([408, 'close']);
  },
);

it('hangs up on a body that still trickles in after the answer', async () => {
  const post = await startUnfinishedPost((_request, response) => response.write('sem ler'));
  const [response] = await once(post, 'response');
  await expect(response.toArray()).rejects.toThrow('aborted');
});
