import { z } from 'zod';
import type { ListenCommand } from '../../../../lib/listen-protocol';
import { ApiError, invalid } from '../errors';
import { MAX_LISTENERS_PER_SOCKET } from '../limits';
import { type Channel, channelError, type Listeners } from '../listen/listeners';
import { subscriptionOf } from '../listen/subscription';
import { onMessage, type Peer, send } from './peer';

const command: z.ZodType<ListenCommand> = z.discriminatedUnion('type', [
  z.object({ type: z.literal('listen'), id: z.int(), search: z.string(), position: z.string().optional() }),
  z.object({ type: z.literal('stop'), id: z.int() }),
]);

/** Carries many listeners, as a tab needs more of them than HTTP/1.1 gives it connections. */
export function serveListeners(listeners: Listeners, peer: Peer): void {
  const channels = new Map<number, Channel>();

  function stop(id: number) {
    const channel = channels.get(id);
    if (channel) listeners.remove(channel);
    channels.delete(id);
  }

  function listen(id: number, search: string, resumeAt: string | undefined) {
    if (channels.size >= MAX_LISTENERS_PER_SOCKET)
      throw invalid(`A socket carries up to ${MAX_LISTENERS_PER_SOCKET} listeners.`);
    const options = Object.fromEntries(new URLSearchParams(search));
    const subscription = subscriptionOf(options, peer.identity, peer.origin);
    const channel: Channel = {
      send: (events, position) => send(peer, { id, events, position }),
      close: () => stop(id),
    };
    channels.set(id, channel);
    listeners.add(channel, subscription, resumeAt);
  }

  onMessage(peer, command, (message) => {
    stop(message.id);
    try {
      if (message.type === 'listen') listen(message.id, message.search, message.position);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status !== 400) throw error;
      send(peer, { id: message.id, events: [channelError(error)] });
    }
  });
  peer.socket.on('close', () => [...channels.keys()].forEach(stop));
}
