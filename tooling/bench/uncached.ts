import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { libraryTypes } from '../../lib/document-types';
import type { Site } from '../../tests/support/site';
import type { Figure } from './figure';
import { read } from './load';
import { growBlog } from './posts';
import { draftNewTitle } from './publishing';
import { median, timed, whole } from './statistics';

const SAMPLES = 11;
/** Time for the live event, so that the next request is certain to find every cache empty. */
const EVENT_MS = 50;
const SIZES = [
  { name: 'the seed', posts: 0, limitMs: 50 },
  { name: '1,000 posts', posts: 1_000, limitMs: 150 },
  { name: '10,000 posts', posts: 10_000, limitMs: 150 },
];

async function medianOf(sample: () => Promise<number>): Promise<number> {
  const samples = [];
  while (samples.length < SAMPLES) samples.push(await sample());
  return median(samples);
}

/** A post outdates only the queries that read posts. Every other query of these pages reads one of these types. */
async function outdateOtherQueries({ client }: Site) {
  const transaction = client.transaction();
  for (const type of ['settings', 'navigation', 'chat', 'page', 'postCategory'])
    transaction.createOrReplace(await client.fetch('*[_type == $type][0]', { type }));
  await transaction.commit();
}

async function measurePage(site: Site, path: string) {
  const unseen = () =>
    timed(() => read(`${site.origin}${path}${path.includes('?') ? '&' : '?'}n=${randomUUID()}`));
  const first = await unseen();
  const missed = await medianOf(unseen);
  const published = await medianOf(async () => {
    await outdateOtherQueries(site);
    await (await draftNewTitle(site)).publish();
    await delay(EVENT_MS);
    return unseen();
  });
  console.log(
    `  ${path}: first ${whole(first)} ms, then ${whole(missed)}; after a publish ${whole(published)}`,
  );
  return { path, missed, published };
}

/** A page that the page cache lacks, and the same just after a publish, when no query is cached either. */
export async function measureUncached(site: Site): Promise<Figure[]> {
  const blog = libraryTypes.post.listingPath;
  const post = (await draftNewTitle(site)).path;
  const paths = [
    '/',
    '/servicos/pentest',
    post,
    blog,
    `${blog}?q=acesso&pagina=2`,
    '/busca?q=controle+de+acesso',
  ];
  const figures: Figure[] = [];

  for (const { name, posts, limitMs } of SIZES) {
    await growBlog(site, posts);
    console.log(`With ${name}:`);
    const pages = [];
    for (const path of paths) pages.push(await measurePage(site, path));
    const figure = (what: string, times: number[]) => ({
      what,
      result: `${whole(Math.min(...times))} to ${whole(Math.max(...times))} ms`,
      target: `under ${limitMs} ms`,
      met: Math.max(...times) < limitMs,
    });
    figures.push(
      figure(
        `Uncached page, with ${name}`,
        pages.map(({ missed }) => missed),
      ),
      figure(
        'The same, just after a publish',
        pages.map(({ published }) => published),
      ),
    );
  }
  return figures;
}
