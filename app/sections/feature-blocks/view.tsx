import clsx from 'clsx';
import { croppedSize } from '~/cms/image-url';
import { Picture, StockPhoto } from '~/cms/picture';
import { Terrain } from '~/ui/art/terrain';
import { ItemTitle, Stacked } from '~/ui/band';
import { Icon } from '~/ui/icon';
import { CheckList, twoDigits } from '~/ui/lists';
import { STOCK_PHOTO_ORIGIN } from '../../../schemas/vocabularies/paths';
import { SectionBand, type SectionProps } from '../section';

type Block = NonNullable<SectionProps<'featureBlocks'>['section']['blocks']>[number];

const PHOTO = {
  ratio: 3 / 2,
  sizes: '(min-width: 768px) 46vw, 100vw',
  className: 'aspect-3/2 w-full rounded-xl object-cover',
};

function photoOf({ image, imageUrl }: Block) {
  if (croppedSize(image)) return <Picture image={image} {...PHOTO} />;
  return imageUrl?.startsWith(`${STOCK_PHOTO_ORIGIN}/`) ? <StockPhoto url={imageUrl} {...PHOTO} /> : null;
}

function Panel({ block }: { block: Block }) {
  return (
    <div className="night relative isolate flex min-h-56 flex-col justify-between gap-8 overflow-clip rounded-xl border border-line p-6 lg:p-9">
      <Terrain seed={block._key} beam={false} className="top-6 right-6 scale-60" />
      <Icon name={block.icon} className="size-8 text-accent" />
      <CheckList items={block.points} className="text-[1rem]" />
    </div>
  );
}

export function FeatureBlocks({ section }: SectionProps<'featureBlocks'>) {
  return (
    <SectionBand section={section}>
      <Stacked heading={section}>
        <div className="space-y-12 lg:space-y-16">
          {section.blocks?.map((block, index) => {
            const photo = photoOf(block);
            return (
              <div
                key={block._key}
                className="grid grid-cols-1 items-center gap-x-10 gap-y-6 md:grid-cols-2 lg:gap-x-20"
              >
                <div className={clsx('space-y-4', block.alternate && 'md:order-last')}>
                  <p aria-hidden className="label text-accent">
                    {twoDigits(index)}
                  </p>
                  <ItemTitle under={section} className="heading-block">
                    {block.title}
                  </ItemTitle>
                  {block.description && <p className="text-quiet">{block.description}</p>}
                  {photo && <CheckList items={block.points} />}
                </div>
                {photo ?? <Panel block={block} />}
              </div>
            );
          })}
        </div>
      </Stacked>
    </SectionBand>
  );
}
