import { connect } from 'node:net';
import { text } from 'node:stream/consumers';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MAX_BODY_BYTES, MAX_QUERY_LENGTH } from '../../app/security/refusals.server';
import { NEWS_PATH } from '../../lib/paths';
import { NEW_IMAGES_PER_CALLER } from '../../server/image-budget';
import { postLogin } from '../support/studio';
import { send, withBothServers } from './sites';

const SITE_URL = 'https://www.atalaia.example';
const sites = withBothServers({ SITE_URL, TRUST_PROXY: '1' });

const STARTS = [
  ...['/', '//', '/\\', '/Contato', '/conteudo/blog/', '/busca', '/SITEMAP.XML', '/preview/disable'],
  ...['/plataforma/analise-vulnerabilidades', '/media/', '/media/share/', '/media/covers/', '/assets/'],
  ...['/studio/', '/v1/', '/v1/users/', '/images/a/b/', '/files/a/b/'],
];
const PIECES = [
  ...['/', '//', '\\', '.', '..', '@', ':', ';', '*', '[', '"', '<', '#', 'A', 'outro.example', 'https:'],
  ...['%', '%2f', '%5C', '%2e', '%09', '%0d%0a', '%00', '%25', '%252f', '%c0%af', '%E0%A4', '%EF%BC%8F'],
  ...['javascript:', '__proto__'],
];
const ROUTE_IDS = ['root', 'routes/$', 'routes/preview.disable', 'routes/conteudo.blog_.$slug', ''];

const oddText = fc.array(fc.constantFrom(...PIECES), { maxLength: 6 }).map((pieces) => pieces.join(''));
const oddQuery = fc.oneof(
  fc.constant(''),
  oddText.map((value) => `?q=${value}&pagina=${value}&w=${value}`),
  fc.oneof(fc.constantFrom(...ROUTE_IDS), oddText).map((id) => `?_data=${id}`),
);
const oddAddress = fc.oneof(
  {
    weight: 4,
    arbitrary: fc.tuple(fc.constantFrom(...STARTS), oddText, oddQuery).map((all) => all.join('')),
  },
  fc
    .tuple(
      fc.constantFrom('enable', 'disable'),
      fc.constantFrom('', '&_data=routes/preview.disable'),
      oddText,
    )
    .map(([route, data, to]) => `/preview/${route}?voltar=${to}&sanity-preview-pathname=${to}${data}`),
);

describe.each(['embedded', 'hosted'])('%s', (mode) => {
  const ask = (path, options) => send(sites[mode], path, options);

  it('no address fails the server, or redirects off the site', async () => {
    let redirects = 0;
    await fc.assert(
      fc.asyncProperty(oddAddress, async (address) => {
        const { status, headers } = await ask(address);
        expect([200, 204, 301, 302, 400, 401, 404]).toContain(status);
        const destination = headers.location ?? headers['x-remix-redirect'];
        if (destination === undefined) return;
        redirects += 1;
        expect(destination).toMatch(/^\/(?![/\\])/);
        expect(new URL(destination, SITE_URL).origin).toBe(SITE_URL);
      }),
      { seed: 7, numRuns: 600 },
    );
    expect(redirects).toBeGreaterThan(50);
  });

  it.each(['/busca?', '/busca?_data=routes/busca&', '/sitemap.xml?'])(
    '%s takes a query up to the limit',
    async (start) => {
      const statusWith = async (length) => (await ask(`${start}q=${'a'.repeat(length)}`)).status;
      expect(await statusWith(MAX_QUERY_LENGTH - 50)).toBe(200);
      expect(await statusWith(MAX_QUERY_LENGTH)).toBe(414);
    },
  );

  it('refuses a large body before it is sent', async () => {
    const headers = { 'Content-Length': MAX_BODY_BYTES + 1 };
    expect(await ask(NEWS_PATH, { method: 'POST', headers })).toMatchObject({
      status: 413,
      body: expect.stringContaining(String(MAX_BODY_BYTES)),
    });
  });

  it('refuses large headers', async () => {
    expect((await ask('/', { headers: { Cookie: 'a'.repeat(17_000) } })).status).toBe(431);
  });
});

describe('our server', () => {
  const ask = (path, options) => send(sites.embedded, path, options);

  it('hangs up on headers that never end', async () => {
    const socket = connect(Number(new URL(sites.embedded.origin).port), '127.0.0.1');
    socket.write('GET / HTTP/1.1\r\nHost: localhost\r\n');
    expect(await text(socket)).toMatch(/^HTTP\/1.1 408/);
  });

  it.each(['https://outro.example', 'null', 'sem forma'])('refuses a post from %s', async (Origin) => {
    const headers = { Origin, 'X-Forwarded-Host': 'outro.example' };
    for (const path of [NEWS_PATH, `${NEWS_PATH}?_data=routes/noticias`])
      expect((await ask(path, { method: 'POST', headers })).status).toBe(403);
  });

  it('takes a post from the site when the proxy has rewritten Host', async () => {
    expect((await ask(NEWS_PATH, { method: 'POST', headers: { Origin: SITE_URL } })).status).toBe(200);
  });

  it('counts failed logins by the address that the proxy saw, whatever else the headers say', async () => {
    const statuses = [];
    for (let attempt = 1; attempt <= 6; attempt++) {
      const headers = {
        'X-Forwarded-For': `198.51.100.${attempt}, 192.0.2.1:${5000 + attempt}`,
        'X-Real-IP': `198.51.100.${attempt}`,
        Forwarded: `for=198.51.100.${attempt}`,
      };
      statuses.push((await postLogin(sites.embedded, { name: 'bia' }, headers)).status);
    }
    expect(statuses).toEqual([403, 403, 403, 403, 403, 429]);
  });

  it('gives each caller a budget of new images, and still serves those already made', async () => {
    const from = (address, path) => ask(path, { headers: { 'X-Forwarded-For': address } });
    const cover = (slug) => `/media/covers/${slug}.webp?w=16`;
    expect((await from('192.0.2.2', cover('vista'))).status).toBe(200);
    // Refused sizes count too, and cost this test no drawing.
    for (let spent = 1; spent < NEW_IMAGES_PER_CALLER; spent++)
      expect((await from('192.0.2.2', `${cover(spent)}&h=99999`)).status).toBe(400);

    for (const path of [cover('nova'), `/x/..${cover('nova')}`, '/images/local/production/a.png?w=1'])
      expect(await from('192.0.2.2', path)).toMatchObject({
        status: 429,
        headers: { 'retry-after': expect.stringMatching(/^\d+$/) },
      });
    expect((await from('192.0.2.2', cover('vista'))).status).toBe(200);
    expect((await from('192.0.2.3', cover('nova'))).status).toBe(200);
  });
});
