import {
  PortableText,
  type PortableTextMarkComponentProps,
  type PortableTextReactComponents,
  type PortableTextTypeComponentProps,
} from '@portabletext/react';
import clsx from 'clsx';
import { Anchor } from '~/ui/anchor';
import { Table } from '~/ui/table';
import { calloutTones } from '../../../lib/vocabularies/library';
import { tableRows } from '../../../lib/vocabularies/table';
import type * as Cms from '../../content/types.generated';
import { type CmsLink, useLinkResolver } from '../links';
import { Picture } from '../picture';
import { Code } from './code';
import type { CalloutBlock, RichTextValue } from './types';

function TextLink({ value, children }: PortableTextMarkComponentProps<CmsLink & { _type: 'link' }>) {
  const href = useLinkResolver()(value);
  if (!href) return children;
  return (
    <Anchor href={href} className="text-link">
      {children}
    </Anchor>
  );
}

function Figure({ value }: PortableTextTypeComponentProps<Cms.Picture>) {
  return (
    <figure>
      <Picture image={value} sizes="(min-width: 800px) 720px, 100vw" className="rounded-xl" />
      {value.caption && <figcaption className="mt-3 text-sm">{value.caption}</figcaption>}
    </figure>
  );
}

function Callout({ value: { tone = 'note', body } }: PortableTextTypeComponentProps<CalloutBlock>) {
  return (
    <div
      role="note"
      className={clsx(
        'rich-block rounded-xl border p-5 sm:p-6',
        tone === 'warning' ? 'border-beacon bg-beacon/12' : 'border-line bg-surface',
      )}
    >
      <p className="label mb-2 text-accent">{calloutTones[tone]}</p>
      <RichText value={body} className="text-[1rem] text-strong" />
    </div>
  );
}

/** Inside a section the page and the section already hold the first two ranks, so headings start at the third. */
const base = {
  block: {
    h2: ({ children }) => <h3 className="heading-item">{children}</h3>,
    h3: ({ children }) => <h4 className="font-semibold text-strong">{children}</h4>,
  },
  marks: { link: TextLink },
  types: {
    picture: Figure,
    callout: Callout,
    codeBlock: ({ value }: PortableTextTypeComponentProps<Cms.CodeBlock>) => <Code block={value} />,
    dataTable: ({ value }: PortableTextTypeComponentProps<Cms.DataTable>) => (
      <Table rows={tableRows(value)} />
    ),
  },
  unknownType: () => null,
} satisfies Partial<PortableTextReactComponents>;

export type RichTextOverrides = Partial<Pick<PortableTextReactComponents, 'block' | 'types'>>;

type Props = { value: RichTextValue | null | undefined; className?: string; overrides?: RichTextOverrides };

export function RichText({ value, className, overrides }: Props) {
  if (!value?.length) return null;
  const components = overrides
    ? { ...base, ...overrides, types: { ...base.types, ...overrides.types } }
    : base;
  return (
    <div className={clsx('rich-text', className)}>
      <PortableText value={value} components={components} onMissingComponent={false} />
    </div>
  );
}
