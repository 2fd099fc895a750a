import { readdir, readFile } from 'node:fs/promises';
import { createServer } from 'node:http';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import express from 'express';
import { describe, expect, it, onTestFinished } from 'vitest';
import { buildDirectory, studioBuildDirectory } from '../../lib/package-paths.server';
import { parseSettings } from '../../lib/settings.server';
import { STUDIO } from '../../scripts/commands/build';
import { listenOnLoopback } from '../../server/listen';
import { studioFiles } from '../../server/studio';
import { openPage } from '../support/browser';
import { STUDIO_PASSWORD } from '../support/site';
import { PHONE } from '../support/sizes';
import { editPath, logIn, withStudio } from '../support/studio';

const studio = withStudio();
const get = (path, headers) => fetch(studio.site.origin + path, { headers });

describe("the Studio's files", () => {
  it.each(['', '/', '/structure/post;drafts.a.b'])('answer /studio%s with its page', async (path) => {
    const response = await get(`/studio${path}`);
    expect(await response.text()).toContain('<div id="sanity"');
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'x-robots-tag': 'noindex',
      'cache-control': 'no-cache, max-age=0',
      'content-security-policy': expect.stringMatching(/frame-ancestors 'self';.*default-src 'self';/),
    });
  });

  it('are compressed ahead and cached for good, and a missing one is not the page', async () => {
    const [script] = /\/studio\/assets\/[^"]+\.js/.exec(await (await get('/studio')).text());
    const response = await get(script, { 'Accept-Encoding': 'br' });
    const built = await readFile(join(studioBuildDirectory, `${script.replace('/studio', '')}.br`));
    await response.arrayBuffer();
    expect(Object.fromEntries(response.headers)).toMatchObject({
      'content-encoding': 'br',
      'content-length': String(built.length),
      'cache-control': expect.stringContaining('immutable'),
    });
    expect((await get('/studio/assets/index-old.js')).status).toBe(404);
  });

  it('go stale with the files that the Studio imports, and not with the rest of the app', () => {
    const watched = [...STUDIO.sources, ...STUDIO.imports()];
    expect(watched).toEqual(expect.arrayContaining(['studio/config.ts', 'schemas/documents/post.ts']));
    expect(watched.filter((path) => /^app(\/routes.*|\/root\.tsx)?$/.test(path))).toEqual([]);
  });

  it("stay out of the public site's bundles", async () => {
    const MARKS = ['studio-navbar', 'sanity.action.document.publish', 'Este endereço é reservado'];
    async function marksIn(directory) {
      const names = (await readdir(directory, { recursive: true })).filter((name) => name.endsWith('.js'));
      const code = (await Promise.all(names.map((name) => readFile(join(directory, name), 'utf8')))).join();
      return MARKS.filter((mark) => code.includes(mark));
    }
    expect(await marksIn(studioBuildDirectory)).toEqual(MARKS);
    expect(await marksIn(buildDirectory)).toEqual([]);
  });
});

describe('in a browser', () => {
  it('logs in at a deep link, asks nothing of another host, and logs out', async () => {
    const origin = studio.site.origin.replace('localhost', '127.0.0.1');
    const post = await studio.site.client.fetch('*[_type == "post"][0]{ _id, title }');
    // Once the session has ended, a socket that the Studio reopens before the page goes is rightly refused.
    const page = await openPage(studio.browser, { expectedErrors: ['WebSocket connection to'] });
    const hosts = new Set();
    const socketErrors = [];
    page.on(
      'request',
      (request) => request.url().startsWith('http') && hosts.add(new URL(request.url()).host),
    );
    page.on('websocket', (socket) => {
      hosts.add(new URL(socket.url()).host);
      // The Studio itself gives up its presence socket, open or not, when a deep link remounts its panes.
      const isGivenUp = (error) => socket.url().includes('/socket/') && error.includes('is closed before');
      socket.on('socketerror', (error) => isGivenUp(error) || socketErrors.push(error));
    });

    await logIn(page, { origin }, { path: editPath('post', post._id) });
    await expect.poll(() => page.getByLabel('Título', { exact: true }).first().inputValue()).toBe(post.title);
    expect(await page.evaluate(() => document.cookie)).not.toContain('studio-session');

    await page.locator('#user-menu').click();
    const menu = page.getByRole('menu');
    await menu.getByText('admin').waitFor();
    expect(await menu.innerText()).not.toContain('English');
    expect(socketErrors).toEqual([]);
    await menu.getByRole('menuitem', { name: 'Sair' }).click();
    await page.getByRole('heading', { name: 'Entrar no Studio' }).waitFor();
    expect([...hosts]).toEqual([new URL(origin).host]);
  });

  it('has a login page for the keyboard, screen readers and password managers', async () => {
    const page = await openPage(studio.browser, { viewport: PHONE, expectedErrors: ['status of 403'] });
    const violations = async () => (await new AxeBuilder({ page }).analyze()).violations;
    await page.goto(`${studio.site.origin}/v1/auth/login`);
    expect(await violations()).toEqual([]);
    expect(await page.getByLabel('Nome').getAttribute('autocomplete')).toBe('username');
    expect(await page.getByLabel('Senha').getAttribute('autocomplete')).toBe('current-password');

    await page.locator('#name:focus').pressSequentially('admin');
    await page.keyboard.press('Tab');
    await page.keyboard.type('não é esta\n');
    await page.getByRole('alert').getByText('Nome ou senha incorretos.').waitFor();
    expect(await violations()).toEqual([]);

    await page.locator('#password:focus').pressSequentially(`${STUDIO_PASSWORD}\n`);
    await page.getByTestId('studio-navbar').waitFor();
  });

  it("is stock Sanity with a project id: it asks that project's host, and offers its logins", async () => {
    const settings = parseSettings({ SANITY_PROJECT_ID: 'abc123', SANITY_WRITE_TOKEN: 'never-shown' });
    const server = createServer(express().use('/studio', await studioFiles(settings)));
    const origin = await listenOnLoopback(server);
    onTestFinished(() => void server.close());

    const page = await openPage(studio.browser);
    const headers = { 'Access-Control-Allow-Origin': origin, 'Access-Control-Allow-Credentials': 'true' };
    const providers = [
      { name: 'github', title: 'GitHub', url: 'https://api.sanity.io/v1/auth/login/github' },
    ];
    await page.route('**/favicon.svg', (route) => route.fulfill({ status: 204 }));
    await page.route('https://abc123.api.sanity.io/**', (route) =>
      route.fulfill({
        headers,
        json: route.request().url().includes('/auth/providers') ? { providers } : {},
      }),
    );
    expect(await (await page.goto(`${origin}/studio`)).text()).not.toContain('never-shown');
    expect(await page.getByRole('link', { name: 'GitHub' }).getAttribute('href')).toContain('type=dual');
  });
});
