import { type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { ApiError, parseInput } from '../errors';
import { replyWithError } from '../http/error-reply';
import { type Endpoint, idsOf, readJson } from '../http/request';
import type { Login } from '.';
import { logIn } from './login-endpoint';
import { editorName } from './names';
import { sendLoginPage } from './page';
import { MAX_PASSWORD_LENGTH, MIN_PASSWORD_LENGTH } from './passwords';

const PROVIDER = { name: 'password', title: 'Nome e senha', url: '/v1/auth/login' };
const ROLE = { name: 'editor', title: 'Editor' };
/** How history names whoever wrote with a token, such as the seed. */
const TOKEN_HOLDER = 'Sistema';

const handle =
  (endpoint: Endpoint): RequestHandler =>
  async (request, response, next) => {
    try {
      response.set({ 'Cache-Control': 'no-store', 'X-Content-Type-Options': 'nosniff' });
      await endpoint(request, response);
    } catch (error) {
      next(error);
    }
  };

const json = (answer: (...exchange: Parameters<Endpoint>) => unknown) =>
  handle(async (request, response) => void response.json(await answer(request, response)));

/** What the Studio asks about people, below the API's version. */
export function loginRoutes(login: Login): Router {
  const { access, editors, sessions } = login;

  // A token is nobody here, so that the answer always says whether the cookie is an editor's.
  const currentUser = json((request) => {
    const editor = editors.byId(access.editor(request)?.identity ?? '');
    return editor ? { id: editor.id, name: editor.name, email: '', role: ROLE.name, roles: [ROLE] } : {};
  });

  const users = json((request) => {
    access.reader(request);
    return idsOf(request).map((id) => ({ id, displayName: editors.byId(id)?.name ?? TOKEN_HOLDER }));
  });

  const logOut = json(async (request, response) => {
    access.assertOwnOrigin(request);
    response.set('Set-Cookie', await sessions.close(request));
    return {};
  });

  const providers = json(() => ({ providers: [PROVIDER] }));
  const loginPage = handle((_request, response) => sendLoginPage(response));

  return Router()
    .get('/auth/providers', providers)
    .get('/auth/login', loginPage)
    .post('/auth/login', handle(logIn(login)))
    .post('/auth/logout', logOut)
    .get('/users/me', currentUser)
    .get('/users/:ids', users);
}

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
export function operatorRoutes({ access, editors }: Login, snapshot: Endpoint): Router {
  const requireToken: RequestHandler = (request, _response, next) => {
    if (!access.writer(request).sessionEnded) return next();
    throw new ApiError(403, 'insufficientPermissionsError', 'Only the write token may do this.');
  };

  const list = json(() => editors.list().map(({ name }) => ({ name })));

  const change = json(async (request, response) => {
    const asked = parseInput(editorChange, await readJson(request, response, MAX_CHANGE_BYTES));
    const { name } = await (asked.action === 'remove'
      ? editors.remove(asked.name)
      : editors[asked.action](asked.name, asked.password));
    return { name };
  });

  return Router()
    .get('/editors', requireToken, list)
    .post('/editors', requireToken, change)
    .post('/snapshot', requireToken, handle(snapshot))
    .use(replyWithError);
}
