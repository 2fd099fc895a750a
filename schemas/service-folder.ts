import { isReference, type SlugSourceContext } from 'sanity';
import { API_VERSION } from '../lib/api-version';

const SERVICES = '/servicos';

type Area = { slug: string | null; paths: (string | null)[] };

/** Where most of an area's services already live, which is not always named after the area. */
export function serviceFolder(area: Area | null): string {
  const folders = (area?.paths ?? [])
    .map((path) => path?.slice(0, path.lastIndexOf('/')) ?? '')
    .filter((folder) => folder.startsWith(`${SERVICES}/`));
  const uses = (folder: string) => folders.filter((other) => other === folder).length;
  const [commonest] = folders.toSorted((a, b) => uses(b) - uses(a));
  return commonest ?? (area?.slug ? `${SERVICES}/${area.slug}` : SERVICES);
}

export async function folderOfArea({ parent, getClient }: SlugSourceContext): Promise<string> {
  const category = 'category' in parent ? parent.category : undefined;
  if (!isReference(category)) return SERVICES;
  const area = await getClient({ apiVersion: API_VERSION }).fetch<Area | null>(
    `*[_id == $id][0]{ "slug": slug.current, "paths": *[_type == "service" && category._ref == $id].slug.current }`,
    { id: category._ref },
    { perspective: 'published' },
  );
  return serviceFolder(area);
}
