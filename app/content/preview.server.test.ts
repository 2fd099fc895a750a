import { expect, it, vi } from 'vitest';
import { log } from '../../lib/log.server';
import { parseSettings } from '../../lib/settings.server';
import { serveOnLoopback } from '../../tests/support/loopback';
import { setSettings } from '../settings.server';
import { mayStartPreview } from './preview.server';

it('starts no preview when a hosted dataset fails, and keeps the secret out of the log', async () => {
  const SANITY_API_HOST = await serveOnLoopback((_request, response) =>
    response.writeHead(500).end('<h1>Erro</h1>'),
  );
  setSettings(parseSettings({ SANITY_PROJECT_ID: 'abc12345', SANITY_API_HOST, SANITY_READ_TOKEN: 'token' }));
  const warn = vi.spyOn(log, 'warn').mockReturnValue();
  expect(await mayStartPreview(new Request('http://site.example'), 'segredo')).toBe(false);
  expect(warn.mock.calls).toEqual([[{ cause: 'HTTP 500' }, expect.any(String)]]);
});
