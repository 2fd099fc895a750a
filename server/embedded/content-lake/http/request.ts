import express, { type Request, type RequestHandler, type Response } from 'express';
import { z } from 'zod';
import { messageOf } from '../../../../lib/operator-error';
import { ApiError, invalid, parseInput } from '../errors';
import { MAX_IDS_PER_REQUEST } from '../limits';

export type Endpoint = (request: Request, response: Response) => void | Promise<void>;

export const flag = z.stringbool().default(false);

/** Read from the URL itself, since the host application decides how `request.query` is parsed. */
export function searchOf({ originalUrl }: Request): Record<string, string> {
  const start = originalUrl.indexOf('?');
  return start < 0 ? {} : Object.fromEntries(new URLSearchParams(originalUrl.slice(start)));
}

const idList = z.object({ ids: z.array(z.string()).max(MAX_IDS_PER_REQUEST) });

export function idsOf(request: Request): string[] {
  return parseInput(idList, { ids: [...new Set(request.params.ids?.split(',').filter(Boolean))] }).ids;
}

const overLimit = z.object({ type: z.literal('entity.too.large'), limit: z.number() });

function readBody(parser: RequestHandler, request: Request, response: Response): Promise<unknown> {
  return new Promise((resolve, reject) => {
    parser(request, response, (error: unknown) => {
      if (!error) return resolve(request.body);
      const limit = overLimit.safeParse(error).data?.limit;
      reject(
        limit
          ? new ApiError(
              413,
              'payloadTooLargeError',
              `The request is larger than the limit of ${limit} bytes.`,
            )
          : invalid(`The request body cannot be read: ${messageOf(error)}`),
      );
    });
  });
}

export function readJson(request: Request, response: Response, limit: number): Promise<unknown> {
  if (!request.is('json'))
    throw new ApiError(415, 'validationError', 'Send a body of type application/json.');
  return readBody(express.json({ limit }), request, response);
}

export function readForm(request: Request, response: Response, limit: number): Promise<unknown> {
  return readBody(express.urlencoded({ limit, extended: false }), request, response);
}

export async function readBytes(request: Request, response: Response, limit: number): Promise<Buffer> {
  const body = await readBody(express.raw({ limit, type: () => true }), request, response);
  return Buffer.isBuffer(body) ? body : Buffer.alloc(0);
}
