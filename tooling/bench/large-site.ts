import type { SanityDocument } from '@sanity/client';
import { parseSettings } from '../../lib/settings.server';
import { createSupabaseClient } from '../../lib/supabase-client.server';
import { reachEmbeddedSupabase } from '../../server/embedded/supabase/reach';
import type { Site } from '../../tests/support/site';

const DOCUMENTS_A_WRITE = 100;
const LEADS_A_WRITE = 1_000;

/** Copies the seed's documents of a type, each to an address of its own, until there are `total`. */
export async function multiply({ client }: Site, type: string, total: number): Promise<void> {
  const seeded = await client.fetch<(SanityDocument & { slug: { current: string } })[]>('*[_type == $type]', {
    type,
  });
  const copies = Array.from({ length: Math.ceil(total / seeded.length) }, (_, round) =>
    seeded.map(({ _id, slug, ...fields }) => ({
      create: {
        ...fields,
        _id: `${_id}-${round}`,
        slug: { ...slug, current: `${slug.current}copia-${round}` },
      },
    })),
  )
    .flat()
    .slice(seeded.length, total);
  while (copies.length > 0)
    await client.mutate(copies.splice(0, DOCUMENTS_A_WRITE), { returnDocuments: false });
}

/** Publishes one of the seed's posts again, with its text repeated up to this size, and gives its id. */
export async function addLongPost({ client }: Site, bytes: number): Promise<string> {
  const post = await client.fetch<SanityDocument & { body: object[] }>('*[_type == "post"][0]');
  const body = Array.from({ length: Math.ceil(bytes / JSON.stringify(post.body).length) }, () => post.body)
    .flat()
    .map((block, index) => ({ ...block, _key: `b${index}` }));
  const slug = { _type: 'slug', current: 'artigo-longo' };
  return (await client.create({ ...post, _id: 'artigo-longo', slug, body }))._id;
}

export async function addLeads({ dataDir }: Site, total: number): Promise<void> {
  const { url, secretKey } = await reachEmbeddedSupabase(parseSettings({ DATA_DIR: dataDir }));
  const database = createSupabaseClient(url, secretKey);
  for (let first = 0; first < total; first += LEADS_A_WRITE) {
    const leads = Array.from({ length: LEADS_A_WRITE }, (_, index) => ({
      kind: 'contact',
      page: '/contato',
      email: `contato-${first + index}@empresa.example`,
      name: 'Conceição',
      phone: '(11) 91234-5678',
      company: 'Padaria Central',
      sector: 'saude',
      subject: 'redes',
      message: 'Preciso de um orçamento para a rede das nossas três lojas. '.repeat(4),
    }));
    await database.from('leads').insert(leads).throwOnError();
  }
}
