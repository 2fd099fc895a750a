import { SanityClient, type ClientConfig } from '@sanity/client';
import { carryListenersOverSocket } from './event-source';
import { resendingRequester } from './resend';

let isBrowserPrepared = false;

function prepareBrowser() {
  if (isBrowserPrepared || typeof EventSource === 'undefined') return;
  isBrowserPrepared = true;
  carryListenersOverSocket();
  // The Studio warns that HTTP/1.1 starves its listeners, which the socket has cured.
  localStorage.setItem('_sanity_debugProtocol', 'h2');
}

export function createEmbeddedClient(config: ClientConfig): SanityClient {
  prepareBrowser();
  return new SanityClient(resendingRequester, {
    ...config,
    useProjectHostname: false,
    useCdn: false,
    // With any header, the client would listen through its own polyfill and not through `EventSource`.
    headers: undefined,
  });
}
