import { z } from 'zod';
import { parseInput } from '../errors';
import { closeWithSession } from '../http/access';
import type { LakeContext } from '../http/context';
import { flag, searchOf, type Endpoint } from '../http/request';

const liveOptions = z.object({ includeDrafts: flag });

export function streamLiveEvents({ live, access }: LakeContext): Endpoint {
  return (request, response) => {
    const { includeDrafts } = parseInput(liveOptions, searchOf(request));
    const caller = includeDrafts ? access.reader(request) : access.identify(request);
    const audience = includeDrafts ? 'drafts' : 'published';
    live.subscribe({ response, audience, isAnonymous: !caller }, request.get('last-event-id'));
    closeWithSession(caller, response, () => response.destroy());
  };
}
