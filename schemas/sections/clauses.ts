import { date, item, list, titleField, toggle, typed } from '../fields';
import { defineSection } from './define-section';

export const clauses = defineSection({
  name: 'clauses',
  title: 'Texto legal',
  description: 'Seções numeradas, com índice e data da última atualização.',
  fields: [
    date('updatedAt', 'Última atualização', { required: true }),
    toggle('reviewed', 'Texto revisado', {
      description: 'Ligue depois que quem responde pelo jurídico da empresa aprovar este texto.',
    }),
    list(
      'clauses',
      'Seções',
      item('clause', 'Seção', [titleField, typed('body', 'Texto', 'richText', { required: true })]),
      { required: true, max: 40 },
    ),
  ],
});
