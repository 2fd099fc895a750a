import type { ReactNode } from 'react';
import { type HeadingText, ItemTitle } from '~/ui/band';
import type { IconName } from '../../lib/vocabularies/icons';
import { MapPanel } from './map-panel';

type Props = {
  category: { _id: string; title: string | null; description: string | null; icon: IconName | null };
  index: number;
  under?: HeadingText;
  /** Its `LinkRow`s. */
  children: ReactNode;
};

/** One area of the company's work, beside what it offers. */
export function Area({ category: { _id, title, description, icon }, index, under = {}, children }: Props) {
  return (
    <div className="grid grid-cols-1 gap-4 lg:min-h-[26rem] lg:grid-cols-12 lg:gap-6">
      <MapPanel seed={_id} index={index} icon={icon} lit className="lg:col-span-5">
        <ItemTitle under={under} className="heading-block">
          {title}
        </ItemTitle>
        <p className="text-quiet">{description}</p>
      </MapPanel>
      <ul className="card grid divide-y divide-line px-6 lg:col-span-7 lg:px-10">{children}</ul>
    </div>
  );
}
