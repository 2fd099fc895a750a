import { createRequire } from 'node:module';
import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

const VISITOR_LEFT = new Set(['ERR_STREAM_PREMATURE_CLOSE', 'ERR_STREAM_UNABLE_TO_PIPE', 'ABORT_ERR']);

async function sendBody(body: AsyncIterable<Uint8Array>, response: Writable): Promise<void> {
  // Not `fromWeb`, which refuses the polyfilled streams of remix-serve.
  const source = Readable.from(body, { objectMode: false });
  try {
    await pipeline(source, response);
  } catch (error) {
    source.destroy();
    if (!(error instanceof Error && 'code' in error && VISITOR_LEFT.has(String(error.code)))) throw error;
  }
}

/**
 * Remix's Express adapter reads a body as fast as it comes, so a download that stalls piles up in memory. remix-serve takes
 * no other adapter, and Remix 2 gets no more fixes. So the function that the adapter writes with is replaced.
 */
export function sendBodiesAtVisitorsPace(): void {
  const adapter = createRequire(import.meta.url).resolve('@remix-run/express');
  createRequire(adapter)('@remix-run/node').writeReadableStreamToWritable = sendBody;
}
