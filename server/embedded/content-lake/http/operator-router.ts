import { type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { ApiError, parseInput } from '../errors';
import type { Login } from '../login';
import { editorName } from '../login/names';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from '../login/passwords';
import { replyWithError } from './error-reply';
import { handlerOf, jsonHandlerOf } from './handler';
import { type Endpoint, readJson } from './request';

const MAX_CHANGE_BYTES = 8 * 1024;
const LENGTH_EXPECTED = `must have ${MIN_PASSWORD_LENGTH} to ${MAX_PASSWORD_LENGTH} characters`;
const editorChange = z.discriminatedUnion('action', [
  z.object({ action: z.literal('remove'), name: editorName }),
  z.object({
    action: z.enum(['add', 'reset']),
    name: editorName,
    password: z.string().min(MIN_PASSWORD_LENGTH, LENGTH_EXPECTED).max(MAX_PASSWORD_LENGTH, LENGTH_EXPECTED),
  }),
]);
export type EditorChange = z.infer<typeof editorChange>;

/** For the operator's commands, on the loopback port alone. It takes the write token, and no editor's session. */
export function createOperatorRouter({ access, editors }: Login, snapshot: Endpoint): Router {
  const requireToken: RequestHandler = (request, _response, next) => {
    if (!access.writer(request).sessionEnded) return next();
    throw new ApiError(403, 'insufficientPermissionsError', 'Only the write token may do this.');
  };

  const list = jsonHandlerOf(() => editors.list().map(({ name }) => ({ name })));

  const change = jsonHandlerOf(async (request, response) => {
    const asked = parseInput(editorChange, await readJson(request, response, MAX_CHANGE_BYTES));
    const { name } = await (asked.action === 'remove'
      ? editors.remove(asked.name)
      : editors[asked.action](asked.name, asked.password));
    return { name };
  });

  return Router()
    .get('/editors', requireToken, list)
    .post('/editors', requireToken, change)
    .post('/snapshot', requireToken, handlerOf(snapshot))
    .use(replyWithError);
}
