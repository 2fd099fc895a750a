import { randomUUID } from 'node:crypto';
import { setTimeout as delay } from 'node:timers/promises';
import { libraryTypes } from '../../lib/document-types';
import { NEWS_PATH } from '../../lib/paths';
import { publishedPaths } from '../../tests/support/content';
import type { Site } from '../../tests/support/site';
import type { Figure } from './figure';
import { putLoad, read } from './load';
import { median, percentile, timed, whole } from './statistics';

const LOAD_SECONDS = 45;
const PAUSE_MS = 1_000;
const POLL_MS = 10;
const GIVE_UP_MS = 10_000;

/** Every page but the news, which is never cached and would open the embedded Supabase. */
export const cachedPaths = async (site: Site) =>
  (await publishedPaths(site)).filter((path) => path !== NEWS_PATH);

/** Saves a draft of the newest post with a new title. `publish` then does what the Studio's button does. */
export async function draftNewTitle({ client }: Site) {
  const post = await client.fetch<{ _id: string; _type: string; slug: { current: string } }>(
    '*[_type == "post"] | order(publishedAt desc)[0]',
  );
  const [title, draftId] = [`Título ${randomUUID()}`, `drafts.${post._id}`];
  await client.createOrReplace({ ...post, _id: draftId, title });
  const publish = () =>
    client.action({ actionType: 'sanity.action.document.publish', draftId, publishedId: post._id });
  return { title, path: `${libraryTypes.post.listingPath}/${post.slug.current}`, publish };
}

async function untilShown(url: string, text: string) {
  const signal = AbortSignal.timeout(GIVE_UP_MS);
  while (!(await read(url)).includes(text)) await delay(POLL_MS, undefined, { signal });
}

export async function measurePublishing(site: Site): Promise<Figure[]> {
  const paths = await cachedPaths(site);
  for (const path of paths) await read(site.origin + path);

  let isLoaded = true;
  const load = putLoad(site.origin, paths, LOAD_SECONDS).finally(() => (isLoaded = false));
  const waits: number[] = [];
  for (await delay(PAUSE_MS); isLoaded; await delay(PAUSE_MS)) {
    const { title, path, publish } = await draftNewTitle(site);
    const wait = await timed(async () => {
      await publish();
      await Promise.all(
        [path, libraryTypes.post.listingPath].map((page) => untilShown(site.origin + page, title)),
      );
    });
    if (isLoaded) waits.push(wait);
  }

  const { answered, failed } = await load;
  const slow = percentile(waits, 95);
  console.log(`${waits.length} publishes, under ${whole(answered)} requests for ${paths.length} pages`);
  return [
    {
      what: 'Publish to visible, under load',
      result: `${whole(slow)} ms at the 95th percentile, median ${whole(median(waits))}; ${failed} failed`,
      target: 'under 1 s; none failed',
      met: slow < 1000 && failed === 0,
    },
  ];
}
