import { tableRows } from '../../../lib/vocabularies/table';
import type { RichTextValue } from './types';

function textOf(block: RichTextValue[number]): string {
  switch (block._type) {
    case 'block':
      return block.children?.map(({ text }) => text ?? '').join('') ?? '';
    case 'callout':
      return plainText(block.body);
    case 'codeBlock':
      return block.code ?? '';
    case 'dataTable':
      return tableRows(block).flat().join(' ');
    default:
      return block.caption ?? '';
  }
}

/** Every word that a reader meets in a rich text, one block a line. */
export function plainText(value: RichTextValue | null | undefined): string {
  return (value ?? []).map(textOf).join('\n');
}
