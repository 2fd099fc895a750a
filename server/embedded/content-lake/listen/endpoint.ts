import { closeWithSession } from '../http/access';
import type { LakeContext } from '../http/context';
import { EVENT_STREAM_HEADERS, writeNow } from '../http/event-stream';
import { searchOf, type Endpoint } from '../http/request';
import { MAX_UNSENT_EVENT_BYTES } from '../limits';
import type { Channel } from './listeners';
import { subscriptionOf } from './subscription';

export function streamMutations({ listeners, access, originOf }: LakeContext): Endpoint {
  return (request, response) => {
    const caller = access.reader(request);
    const subscription = subscriptionOf(searchOf(request), caller.identity, originOf(request));

    const channel: Channel = {
      send(events, position) {
        if (response.writableLength > MAX_UNSENT_EVENT_BYTES) return void response.destroy();
        if (!response.headersSent) response.writeHead(200, EVENT_STREAM_HEADERS);
        const texts = events.map(({ type, data }) => `event: ${type}\ndata: ${JSON.stringify(data)}\n`);
        // Only the last event carries the position, so a transaction that was cut short is replayed whole.
        writeNow(response, `${texts.join('\n')}id: ${position}\n\n`);
      },
      close() {
        listeners.remove(channel);
        response.end();
      },
    };
    listeners.add(channel, subscription, request.get('last-event-id'));
    closeWithSession(caller, response, channel.close);
    response.on('close', () => listeners.remove(channel));
  };
}
