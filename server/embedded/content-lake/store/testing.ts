import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { createTestClient } from '../testing';

const CHILD = `
  const { startTestLake } = await import(${JSON.stringify(new URL('../testing.ts', import.meta.url))});
  const { origin, writeToken } = await startTestLake({ directory: process.argv[1] });
  console.log(JSON.stringify({ origin, writeToken }));
`;

const announcement = z.object({ origin: z.string(), writeToken: z.string() });

/** A lake in a process of its own, which a test can kill or limit. */
export async function startLakeProcess(directory: string) {
  const child = spawn(process.execPath, ['--import=tsx', '--input-type=module', '--eval', CHILD, directory], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exit = once(child, 'exit');
  async function kill() {
    child.kill('SIGKILL');
    await exit;
  }
  onTestFinished(kill);
  for await (const line of createInterface(child.stdout)) {
    const { origin, writeToken } = announcement.parse(JSON.parse(line));
    return { child, kill, client: createTestClient(origin, writeToken) };
  }
  throw new Error('The other process ended before it opened the lake.');
}
