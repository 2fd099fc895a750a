import type { CodeBlock, DataTable, Picture, RichText } from '../../content/types.generated';
import type { CmsLink } from '../links';

type Keyed = { _key: string };
type StoredText = Extract<RichText[number], { _type: 'block' }>;

export type TextBlock = Omit<StoredText, 'markDefs'> & {
  markDefs: (CmsLink & Keyed & { _type: 'link' })[] | null;
};
export type CalloutBlock = Keyed & {
  _type: 'callout';
  tone?: 'note' | 'tip' | 'warning';
  body: TextBlock[] | null;
};

/** Rich text as the `richText` fragment returns it. */
export type RichTextValue = (TextBlock | CalloutBlock | (Keyed & (Picture | CodeBlock | DataTable)))[];
