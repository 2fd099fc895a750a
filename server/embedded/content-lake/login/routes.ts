import { Router } from 'express';
import { handlerOf, jsonHandlerOf } from '../http/handler';
import { idsOf } from '../http/request';
import type { Login } from '.';
import { logIn } from './login-endpoint';
import { sendLoginPage } from './page';

const PROVIDER = { name: 'password', title: 'Nome e senha', url: '/v1/auth/login' };
const ROLE = { name: 'editor', title: 'Editor' };
/** How history names whoever wrote with a token, such as the seed. */
const TOKEN_HOLDER = 'Sistema';

/** What the Studio asks about people, below the API's version. */
export function loginRoutes(login: Login): Router {
  const { access, editors, sessions } = login;

  // A token is nobody here, so that the answer always says whether the cookie is an editor's.
  const currentUser = jsonHandlerOf((request) => {
    const editor = editors.byId(access.editor(request)?.identity ?? '');
    return editor ? { id: editor.id, name: editor.name, email: '', role: ROLE.name, roles: [ROLE] } : {};
  });

  const users = jsonHandlerOf((request) => {
    access.reader(request);
    return idsOf(request).map((id) => ({ id, displayName: editors.byId(id)?.name ?? TOKEN_HOLDER }));
  });

  const logOut = jsonHandlerOf(async (request, response) => {
    access.assertOwnOrigin(request);
    response.set('Set-Cookie', await sessions.close(request));
    return {};
  });

  const providers = jsonHandlerOf(() => ({ providers: [PROVIDER] }));
  const loginPage = handlerOf((_request, response) => sendLoginPage(response));

  return Router()
    .get('/auth/providers', providers)
    .get('/auth/login', loginPage)
    .post('/auth/login', handlerOf(logIn(login)))
    .post('/auth/logout', logOut)
    .get('/users/me', currentUser)
    .get('/users/:ids', users);
}
