import { useToast } from '@sanity/ui';
import type { ArrayOfObjectsInputProps, PortableTextInputProps } from 'sanity';
import { blocksFromHtml } from './pasted-html';

type Additions = Pick<PortableTextInputProps, 'onPaste' | 'initialActive'>;

export function RichTextInput(props: ArrayOfObjectsInputProps) {
  const toast = useToast();
  const input: ArrayOfObjectsInputProps & Additions = {
    ...props,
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
  return props.renderDefault(input);
}
