import clsx from 'clsx';
import { croppedSize } from '~/cms/image-url';
import { Picture, StockPhoto } from '~/cms/picture';
import { ItemTitle, Stacked } from '~/ui/band';
import { CheckList, twoDigits } from '~/ui/lists';
import { STOCK_PHOTO_ORIGIN } from '../../../lib/paths';
import { MapPanel } from '../map-panel';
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
                {photo ?? (
                  <MapPanel
                    seed={block._key}
                    index={index}
                    icon={block.icon}
                    className="self-stretch md:min-h-56"
                  >
                    <CheckList items={block.points} />
                  </MapPanel>
                )}
              </div>
            );
          })}
        </div>
      </Stacked>
    </SectionBand>
  );
}
