import type { RequestHandler } from 'express';
import { NO_STORE } from '../../../../lib/cache-policies';
import type { Endpoint } from './request';

/** Express 4 does not pass a rejection on to the error handler. An endpoint whose answer may be cached says so itself. */
export const handlerOf =
  (endpoint: Endpoint): RequestHandler =>
  async (request, response, next) => {
    try {
      response.set({ ...NO_STORE, 'X-Content-Type-Options': 'nosniff' });
      await endpoint(request, response);
    } catch (error) {
      next(error);
    }
  };

export const jsonHandlerOf = (answer: (...exchange: Parameters<Endpoint>) => unknown) =>
  handlerOf(async (request, response) => void response.json(await answer(request, response)));
