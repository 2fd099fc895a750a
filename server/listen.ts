import { once } from 'node:events';
import { createServer, type Server } from 'node:net';
import { errorCode, OperatorError } from '../lib/operator-error';
import type { Settings } from '../lib/settings.server';

const LOOPBACK = '127.0.0.1';

type Binding = Pick<Settings, 'host' | 'port'>;

function explainRefusal(code: string | undefined, { host, port }: Binding): string {
  if (code === 'EADDRINUSE')
    return `Port ${port} is already in use. Stop what is using it, or set PORT to another.`;
  if (code === 'EACCES') return `This user may not listen on port ${port}. Set PORT to another.`;
  return `HOST must be an address of this machine, and ${host} is not (${code}).`;
}

export async function listen(server: Server, binding: Binding): Promise<void> {
  try {
    await once(server.listen(binding.port, binding.host), 'listening');
  } catch (error) {
    throw new OperatorError(explainRefusal(errorCode(error), binding));
  }
}

/** Listens on a free port that only this machine can reach, and gives its origin. */
export async function listenOnLoopback(server: Server): Promise<string> {
  await listen(server, { host: LOOPBACK, port: 0 });
  const binding = server.address();
  if (typeof binding !== 'object' || !binding) throw new Error('A listening TCP server has no port');
  return `http://${LOOPBACK}:${binding.port}`;
}

/** The port opens only when the site is ready, and nobody should wait for a build and a seed to learn that it is taken. */
export async function checkPortIsFree(binding: Binding): Promise<void> {
  const probe = createServer((socket) => socket.destroy());
  await listen(probe, binding);
  await once(probe.close(), 'close');
}
