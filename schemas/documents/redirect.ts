import { ArrowRightIcon } from '@sanity/icons';
import { defineType } from 'sanity';
import { ROUTED_TYPES } from '../../lib/document-types';
import { reference } from '../fields';
import { byPath } from '../orderings';
import { oldPathField } from '../slugs';

export const redirect = defineType({
  name: 'redirect',
  title: 'Redirecionamento',
  type: 'document',
  icon: ArrowRightIcon,
  fields: [
    oldPathField,
    // Weak, so that a redirect never stops its target from being deleted.
    reference('target', 'Leva para', ROUTED_TYPES, { required: true, weak: true }),
  ],
  orderings: [byPath],
  preview: {
    select: { path: 'slug.current', target: 'target.title' },
    prepare: ({ path, target }) => ({
      title: path || 'Sem endereço',
      subtitle: target ? `Leva para ${target}` : 'Sem destino',
    }),
  },
});
