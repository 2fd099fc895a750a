import type { Request, Response } from 'express';
import { z } from 'zod';
import { ApiError, invalid } from '../errors';
import { type Endpoint, readForm, searchOf } from '../http/request';
import type { Login } from '.';
import { MAX_NAME_LENGTH } from './names';
import { sendLoginPage } from './page';
import { MAX_PASSWORD_LENGTH } from './passwords';
import { studioPathFrom } from './studio-path';
import { createLoginThrottle } from './throttle';

const MAX_FORM_BYTES = 8 * 1024;

const credentials = z.object({
  name: z.string().trim().min(1).max(MAX_NAME_LENGTH),
  password: z.string().min(1).max(MAX_PASSWORD_LENGTH),
});

async function readCredentials(request: Request, response: Response) {
  const form = await readForm(request, response, MAX_FORM_BYTES).catch(() => undefined);
  const parsed = credentials.safeParse(form);
  if (parsed.success) return parsed.data;
  const limits = `até ${MAX_NAME_LENGTH} caracteres, e a senha, com até ${MAX_PASSWORD_LENGTH}`;
  throw invalid(`Preencha o nome, com ${limits}.`);
}

function tooManyAttempts(waitSeconds: number): ApiError {
  const minutes = Math.ceil(waitSeconds / 60);
  const wait = minutes === 1 ? '1 minuto' : `${minutes} minutos`;
  return new ApiError(429, 'throttledError', `Muitas tentativas sem sucesso. Tente de novo em ${wait}.`);
}

export function logIn({ access, editors, sessions, siteUrl }: Login): Endpoint {
  const throttle = createLoginThrottle();

  async function openSession(request: Request, response: Response, name: string, password: string) {
    const attempt = await throttle(name, request.ip);
    if ('waitSeconds' in attempt) {
      response.set('Retry-After', String(attempt.waitSeconds));
      throw tooManyAttempts(attempt.waitSeconds);
    }
    const editor = await editors.authenticate(name, password);
    const cookie = editor && (await sessions.open(editor));
    if (!cookie) throw new ApiError(403, 'credentialsError', 'Nome ou senha incorretos.');
    await attempt.succeeded();
    return cookie;
  }

  return async (request, response) => {
    let name: string | undefined;
    // The Studio logs in again this way, without leaving its page.
    const wantsJson = request.accepts(['html', 'json']) === 'json';
    try {
      access.assertOwnOrigin(request);
      const given = await readCredentials(request, response);
      name = given.name;
      response.set('Set-Cookie', await openSession(request, response, name, given.password));
      if (wantsJson) return void response.json({});
      response.redirect(
        303,
        studioPathFrom(searchOf(request).origin, { siteUrl, host: request.get('host') }),
      );
    } catch (error) {
      if (wantsJson || !(error instanceof ApiError)) throw error;
      sendLoginPage(response.status(error.status), { name, problem: error.message });
    }
  };
}
