import type { WebSocket } from 'ws';
import type { z } from 'zod';
import { messageOf } from '../../../../lib/operator-error';
import { ApiError, parseInput } from '../errors';
import { MAX_UNSENT_EVENT_BYTES } from '../limits';

const POLICY_VIOLATION = 1008;
const TRY_AGAIN_LATER = 1013;
/** The protocol allows 123 bytes, and a character can take three. */
const MAX_REASON_LENGTH = 41;

/** An open socket, and who is at its other end. */
export type Peer = { socket: WebSocket; identity: string; origin: string };

export function send({ socket }: Peer, message: object): void {
  if (socket.bufferedAmount > MAX_UNSENT_EVENT_BYTES) socket.terminate();
  else socket.send(JSON.stringify(message));
}

/** A message that cannot be understood or served closes the socket. */
export function onMessage<Schema extends z.ZodType>(
  { socket }: Peer,
  schema: Schema,
  handle: (message: z.output<Schema>) => void,
): void {
  socket.on('message', (bytes: Buffer) => {
    if (socket.readyState !== socket.OPEN) return;
    try {
      handle(parseInput(schema, JSON.parse(bytes.toString())));
    } catch (error) {
      const isBusy = error instanceof ApiError && error.status === 503;
      socket.close(isBusy ? TRY_AGAIN_LATER : POLICY_VIOLATION, messageOf(error).slice(0, MAX_REASON_LENGTH));
    }
  });
}
