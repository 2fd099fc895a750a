import { BulbOutlineIcon, CodeBlockIcon, ThLargeIcon } from '@sanity/icons';
import { defineArrayMember, defineField, defineType } from 'sanity';
import { countOf } from '../../app/ui/format';
import { choice, item, line, list, REQUIRED } from '../fields';
import { labelOf, previewText } from '../previews';
import { calloutTones, codeLanguages } from '../vocabularies/library';
import { MAX_TABLE_COLUMNS, MAX_TABLE_ROWS } from '../vocabularies/table';
import { NEW_LINK } from './link';

const PARAGRAPH = { title: 'Parágrafo', value: 'normal' };

function textBlock(styles: { title: string; value: string }[]) {
  return defineArrayMember({
    type: 'block',
    styles,
    lists: [
      { title: 'Lista com marcadores', value: 'bullet' },
      { title: 'Lista numerada', value: 'number' },
    ],
    marks: {
      decorators: [
        { title: 'Negrito', value: 'strong' },
        { title: 'Itálico', value: 'em' },
        { title: 'Código', value: 'code' },
      ],
      annotations: [{ type: 'link', initialValue: NEW_LINK }],
    },
  });
}

export const codeBlock = defineType({
  name: 'codeBlock',
  title: 'Código',
  type: 'object',
  icon: CodeBlockIcon,
  fields: [
    choice('language', 'Linguagem', codeLanguages, { initialValue: 'bash' }),
    line('filename', 'Nome do arquivo'),
    defineField({
      name: 'code',
      title: 'Código',
      type: 'text',
      rows: 12,
      validation: (rule) => [
        rule.required().error(REQUIRED),
        rule.max(20_000).error('Use no máximo 20.000 caracteres.'),
      ],
    }),
  ],
  preview: {
    select: { code: 'code', filename: 'filename', language: 'language' },
    prepare: ({ code, filename, language }) => ({
      title: filename || code || 'Código',
      subtitle: labelOf(codeLanguages, language),
    }),
  },
});

export const dataTable = defineType({
  name: 'dataTable',
  title: 'Tabela',
  type: 'object',
  icon: ThLargeIcon,
  options: { collapsible: false, modal: { type: 'dialog', width: 2 } },
  fields: [
    list(
      'rows',
      'Linhas',
      item('tableRow', 'Linha', [list('cells', 'Células', 'string', { max: MAX_TABLE_COLUMNS })]),
      {
        description:
          'A primeira linha é o cabeçalho. Você pode copiar as células de uma planilha e colar aqui.',
        required: true,
        max: MAX_TABLE_ROWS,
      },
    ),
  ],
  preview: {
    select: { rows: 'rows' },
    prepare: ({ rows }) => ({
      title: rows?.[0]?.cells?.filter(Boolean).join(' · ') || 'Tabela vazia',
      subtitle: `Tabela com ${countOf(rows?.length ?? 0, 'linha', 'linhas')}`,
    }),
  },
});

export const callout = defineType({
  name: 'callout',
  title: 'Destaque',
  type: 'object',
  icon: BulbOutlineIcon,
  fields: [
    choice('tone', 'Tipo', calloutTones, { required: true, initialValue: 'note' }),
    list('body', 'Texto', textBlock([PARAGRAPH]), { required: true }),
  ],
  preview: {
    select: { body: 'body', tone: 'tone' },
    prepare: ({ body, tone }) => ({
      title: previewText(body) || 'Destaque',
      subtitle: labelOf(calloutTones, tone),
    }),
  },
});

export const richText = defineType({
  name: 'richText',
  title: 'Texto',
  type: 'array',
  of: [
    textBlock([
      PARAGRAPH,
      { title: 'Título', value: 'h2' },
      { title: 'Subtítulo', value: 'h3' },
      { title: 'Citação', value: 'blockquote' },
    ]),
    { type: 'picture' },
    { type: 'codeBlock' },
    { type: 'dataTable' },
    { type: 'callout' },
  ],
});
