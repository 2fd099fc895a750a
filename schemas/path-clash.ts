/** The rules on an address that depend on the other documents. */
import { getPublishedId, isPublishedId, isReference, type ValidationContext } from 'sanity';
import { API_VERSION } from '../lib/api-version';
import { PAGE_TYPES, ROUTED_TYPES } from '../lib/document-types';
import { isFixedPath } from '../lib/fixed-paths';
import { documentPath } from '../lib/paths';

type Holder = { _id: string; _type: string; slug: string | null; title?: string | null };
type Claim = { id: string; type: string; slug: string; targetId?: string };

/** `known` holds the claimant's own published version and whatever may share its address, drafts included. */
export function findClash({ id, type, slug, targetId }: Claim, known: Holder[]): string | undefined {
  const published = known.find(({ _id }) => _id === id);
  if (PAGE_TYPES.includes(type) && isFixedPath(published?.slug) && published?.slug !== slug) {
    return `Esta página tem endereço fixo: ${published?.slug}.`;
  }

  const path = documentPath({ _type: type, slug });
  const holders = known.filter(
    (other) =>
      getPublishedId(other._id) !== id &&
      documentPath({ _type: other._type, slug: other.slug ?? '' }) === path,
  );
  const name = ({ title }: Holder) => (title ? `"${title}"` : 'outro documento');

  if (type !== 'redirect') {
    const rivals = PAGE_TYPES.includes(type) ? PAGE_TYPES : [type];
    // A copy left as a draft must not stop the original from being published again.
    const rival = holders.find(
      ({ _id, _type }) => rivals.includes(_type) && (isPublishedId(_id) || published?.slug !== slug),
    );
    return rival && `Este endereço já é de ${name(rival)}. Escolha outro.`;
  }

  if (holders.some(({ _id }) => getPublishedId(_id) === targetId && isPublishedId(_id))) {
    return 'Este já é o endereço do destino: o redirecionamento levaria a si mesmo.';
  }
  if (holders.some(({ _type }) => _type === 'redirect'))
    return 'Já existe um redirecionamento neste endereço.';
  const page = holders.find(({ _id }) => isPublishedId(_id));
  return page && `Neste endereço está a página ${name(page)}, que continuaria a aparecer.`;
}

export async function clashProblem(slug: string, { document, getClient }: ValidationContext) {
  if (!document) return undefined;
  const { _id, _type: type, target } = document;
  const id = getPublishedId(_id);
  const types =
    type === 'redirect' ? [type, ...ROUTED_TYPES] : PAGE_TYPES.includes(type) ? PAGE_TYPES : [type];

  const known = await getClient({ apiVersion: API_VERSION }).fetch<Holder[]>(
    '*[_type in $types && (_id == $id || slug.current in $slugs)]{ _id, _type, title, "slug": slug.current }',
    { types, id, slugs: [slug, slug.slice(slug.lastIndexOf('/') + 1)] },
    { perspective: 'raw' },
  );
  return findClash({ id, type, slug, targetId: isReference(target) ? target._ref : undefined }, known);
}
