import {
  choice,
  descriptionField,
  iconField,
  illustrativeField,
  item,
  list,
  optional,
  titleField,
} from '../fields';
import { defineSection } from './define-section';

export const features = defineSection({
  name: 'features',
  title: 'Lista de itens',
  description: 'Itens com título, descrição e ícone, em um de cinco arranjos.',
  fields: [
    choice(
      'layout',
      'Arranjo',
      {
        cards: 'Cartões',
        columns: 'Colunas com fios',
        rows: 'Lista ao lado do título',
        strip: 'Faixa estreita',
        tiles: 'Blocos pequenos',
      },
      { required: true, initialValue: 'columns' },
    ),
    list(
      'items',
      'Itens',
      item('feature', 'Item', [
        titleField,
        descriptionField,
        iconField,
        list('tags', 'Etiquetas', 'string', { max: 4 }),
        optional('link', 'Link', 'link'),
      ]),
      { required: true },
    ),
    optional('action', 'Botão', 'action'),
    illustrativeField,
  ],
});
