import { useEffect } from 'react';
import { getPublishedId, insert, isSlug, type ObjectInputProps, setIfMissing, useEditState } from 'sanity';
import { documentPath } from '../../lib/paths';
import { useLastPath } from './last-path';

/**
 * Sanity's own scheduling and releases publish a draft without running our Publish action, so they leave no redirect.
 * A draft that moves its document therefore carries the old path in `formerPaths`, which the site follows when it finds
 * no redirect. Our Publish action takes the path out again, as it makes one.
 */
export function useFormerPaths({ value, schemaType, readOnly, onChange }: ObjectInputProps): void {
  const id = getPublishedId(String(value?._id));
  const { from } = useLastPath(id, useEditState(id, schemaType.name).published);
  const to = isSlug(value?.slug) && documentPath({ _type: schemaType.name, slug: value.slug.current });
  const isNoted = Array.isArray(value?.formerPaths) && value.formerPaths.includes(from);

  useEffect(() => {
    if (readOnly || !from || !to || from === to || isNoted) return;
    onChange([setIfMissing([], ['formerPaths']), insert([from], 'after', ['formerPaths', -1])]);
  }, [readOnly, from, to, isNoted, onChange]);
}
