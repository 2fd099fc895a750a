import { defineField } from 'sanity';
import { STOCK_PHOTO_ORIGIN } from '../../lib/paths';
import { descriptionField, iconField, item, list, titleField, toggle, typed } from '../fields';
import { defineSection } from './define-section';

export const featureBlocks = defineSection({
  name: 'featureBlocks',
  title: 'Blocos com painel',
  description: 'Cada bloco tem um texto e, ao lado, uma imagem ou um painel de tópicos.',
  fields: [
    list(
      'blocks',
      'Blocos',
      item('featureBlock', 'Bloco', [
        titleField,
        descriptionField,
        iconField,
        list('points', 'Tópicos', 'string', { max: 6 }),
        typed('image', 'Imagem', 'picture'),
        defineField({
          name: 'imageUrl',
          title: 'Ou uma foto do Unsplash',
          type: 'url',
          description: 'O navegador do visitante busca esta foto fora do nosso site.',
          validation: (rule) =>
            rule.custom(
              (url) =>
                !url ||
                url.startsWith(`${STOCK_PHOTO_ORIGIN}/`) ||
                `Use um endereço que comece por ${STOCK_PHOTO_ORIGIN}/.`,
            ),
        }),
        toggle('alternate', 'Inverter os lados'),
      ]),
      { required: true, max: 6 },
    ),
  ],
});
