import { iconField, illustrativeField, item, line, list, priceFields, titleField, typed } from '../fields';
import { requiredLink } from '../objects/link';
import { defineSection } from './define-section';

export const store = defineSection({
  name: 'store',
  title: 'Produtos da loja',
  description: 'Uma amostra da loja, com preços.',
  fields: [
    list(
      'products',
      'Produtos',
      item('storeProduct', 'Produto', [
        titleField,
        line('category', 'Categoria', { max: 40 }),
        ...priceFields(),
        iconField,
        typed('image', 'Foto', 'picture'),
      ]),
      { required: true },
    ),
    requiredLink('action', 'Botão de cada produto', 'action'),
    illustrativeField,
  ],
});
