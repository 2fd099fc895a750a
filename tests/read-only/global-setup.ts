import { publishedPaths, representativePaths } from '../support/content';
import { startSite } from '../support/site';

/** Starts the one site that the files of this folder share. They get no client, so none can change its content. */
export default async function startSharedSite({ provide }) {
  const site = await startSite();
  provide('site', {
    origin: site.origin,
    publishedPaths: await publishedPaths(site),
    representativePaths: await representativePaths(site),
  });
  return async () => void (await site.stop());
}
