import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { packageRoot } from '../../lib/package-paths.server';
import { openPage, untilHydrated } from '../support/browser';
import { crawl } from '../support/crawl';
import { PHONE } from '../support/sizes';
import { run, withInstalledSite } from './consumer';
import { itWorksAsInstalled } from './works';

const NAME = "Olho d'Água & Cia";
const SEGMENT = 'olho-dagua';
const OLD_NAME = /.{0,40}atalaia.{0,40}/gi;

/** A repository of the checkout as it stands, with the company renamed in a second commit. */
const site = withInstalledSite(async (folder) => {
  const fork = join(folder, 'fork');
  const git = (...args) =>
    run(
      fork,
      'git',
      '-c',
      'user.name=Test',
      '-c',
      'user.email=test@example.com',
      '-c',
      'commit.gpgsign=false',
      ...args,
    );
  await mkdir(fork);
  await git('init');
  await git('--work-tree', packageRoot, 'add', '--all');
  await git('commit', '-m', 'Copy');
  await git('checkout', '.');
  const config = join(fork, 'site.config.ts');
  const renamed = (await readFile(config, 'utf8'))
    .replace(/name: .*/, `name: "${NAME}",`)
    .replace(/segment: .*/, `segment: '${SEGMENT}',`);
  await writeFile(config, renamed);
  await git('commit', '-am', 'Rename');
  return `git+${pathToFileURL(fork)}`;
});

itWorksAsInstalled(site, SEGMENT);

it('leaves the old name on no page, nor in its data', async () => {
  const { pages } = await crawl(site.origin);
  expect(pages.size).toBeGreaterThan(60);
  expect(pages.get(`/${SEGMENT}/sobre`).document.querySelector('title').text).toContain(NAME);
  for (const [address, { status, source }] of pages) {
    expect.soft(status, address).toBeLessThan(400);
    expect.soft(source.match(OLD_NAME), address).toBeNull();
  }
  expect((await fetch(`${site.origin}/atalaia/sobre`)).status).toBe(404);
});

it.each([
  '/sitemap.xml',
  '/robots.txt',
  '/conteudo/blog/feed.xml',
  '/.well-known/security.txt',
  '/busca?q=pentest',
  '/studio',
  '/v1/auth/login',
])('leaves it out of %s', async (path) => {
  const response = await fetch(site.origin + path);
  expect(response.status).toBe(200);
  expect((await response.text()).match(OLD_NAME)).toBeNull();
});

it("fits the longer name on one line of a phone's header", async () => {
  const page = await openPage(site.browser, { viewport: PHONE });
  await page.goto(site.origin);
  const home = await page.getByRole('banner').getByRole('link', { name: 'página inicial' }).boundingBox();
  expect(home.height).toBeLessThanOrEqual(44);
  expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(PHONE.width);
});

it('has the chat answer to the new name', async () => {
  const page = await openPage(site.browser);
  await page.goto(site.origin);
  await untilHydrated(page);
  await page.getByRole('button', { name: 'Conversar com o assistente virtual' }).click();
  await page.getByLabel('Sua mensagem').fill(`O que faz a ${NAME}?`);
  await page.keyboard.press('Enter');
  await expect.poll(() => page.getByRole('log').innerText()).toContain('2017');
});
