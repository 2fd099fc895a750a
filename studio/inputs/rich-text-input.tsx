import { Box, useToast } from '@sanity/ui';
import type { DragEvent } from 'react';
import { type ArrayOfObjectsInputProps, type PortableTextInputProps, useWorkspace } from 'sanity';
import { blocksFromHtml } from './pasted-html';
import { useTextFocus } from './text-focus';

type Additions = Pick<PortableTextInputProps, 'onPaste' | 'initialActive'>;

export function RichTextInput(props: ArrayOfObjectsInputProps) {
  const toast = useToast();
  const [assetSource] = useWorkspace().form.image.assetSources;
  const input: ArrayOfObjectsInputProps & Additions = {
    ...props,
    ...useTextFocus(props),
    initialActive: true,
    onPaste({ event: { clipboardData } }) {
      const html = clipboardData.getData('text/html');
      // What was copied inside the Studio is already in its own format, with its links to documents.
      if (!html || clipboardData.types.includes('application/x-portable-text')) return undefined;
      const insert = blocksFromHtml(html, props.schemaType);
      if (!insert.length) return undefined;
      if (/<img\s/i.test(html)) {
        toast.push({
          status: 'warning',
          title: 'O texto foi colado sem as imagens',
          description: 'Inclua cada uma com o botão Imagem.',
          closable: true,
          duration: 15_000,
        });
      }
      return { insert };
    },
  };

  /** Sanity invites the drop, and then looks only for a type named `image`. */
  function uploadDropped({ target, dataTransfer }: DragEvent) {
    const schemaType = props.schemaType.of.find(({ name }) => name === 'picture');
    if (!schemaType || !assetSource || props.readOnly || !props.elementProps.ref.current?.contains(target))
      return;
    for (const file of dataTransfer.files)
      if (file.type.startsWith('image/')) props.onSelectFile?.({ assetSource, schemaType, file });
  }

  return <Box onDropCapture={uploadDropped}>{props.renderDefault(input)}</Box>;
}
