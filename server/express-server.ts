import { createServer, IncomingMessage, type ServerOptions, ServerResponse } from 'node:http';
import express from 'express';

/**
 * An Express app, and a server whose requests the caller must hand to it. Express swaps the prototype of each request and
 * response, which makes V8 treat every one as a new kind of object. These are born with it, so that nothing is swapped.
 */
export function createExpressServer(options: ServerOptions) {
  // Nothing reads `request.query`, and a GROQ query in an address is kilobytes long.
  const app = express().disable('x-powered-by').disable('query parser');
  class AppRequest extends IncomingMessage {}
  class AppResponse extends ServerResponse {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response);
  return {
    app,
    server: createServer({ ...options, IncomingMessage: AppRequest, ServerResponse: AppResponse }),
  };
}
