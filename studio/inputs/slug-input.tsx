import { ArrowRightIcon, LockIcon } from '@sanity/icons';
import { Stack } from '@sanity/ui';
import { getPublishedId, isSlug, type ObjectInputProps, useEditState, useFormValue } from 'sanity';
import { isRoutedType } from '../../lib/document-types';
import { documentPath } from '../../lib/paths';
import { isFixed } from '../document-path';
import { useLastPath } from '../redirects/last-path';
import { Note } from './note';

/** A slug that says what is wrong with it, why it is locked, or what changing it will do. */
export function SlugInput(props: ObjectInputProps) {
  const _type = String(useFormValue(['_type']));
  const id = getPublishedId(String(useFormValue(['_id'])));
  const { published } = useEditState(id, _type);
  const { from } = useLastPath(id, published);
  const to = isSlug(props.value) ? documentPath({ _type, slug: props.value.current }) : undefined;
  // A fixed page whose draft came to differ, by a paste or a restored version, stays open to be put right.
  const locked = isFixed(published) && from === to;
  const moving = isRoutedType(_type) && from && to && from !== to;
  const problem = to && props.validation.find(({ level }) => level === 'error')?.message;

  const input: ObjectInputProps = { ...props, readOnly: props.readOnly || locked };

  return (
    <Stack space={2}>
      {props.renderDefault(input)}
      {problem && <Note tone="critical">{problem}</Note>}
      {locked && (
        <Note icon={<LockIcon />}>
          Endereço fixo: esta página faz parte da estrutura do site e não pode ser movida nem excluída.
        </Note>
      )}
      {moving && !problem && (
        <Note icon={<ArrowRightIcon />}>Ao publicar, quem abrir {from} será levado ao novo endereço.</Note>
      )}
    </Stack>
  );
}
