import { ActionButtons, type ResolvedAction } from '~/cms/action-buttons';
import type { Hero } from '~/content/types.generated';
import { Terrain } from '~/ui/art/terrain';
import { Taglines } from './taglines';

/** Where each signal sits inside the beam, measured from the summit. */
const SIGNAL_PLACES = [
  'top-[138px] -left-[196px]',
  'top-[250px] -left-[128px] max-xl:top-[222px] max-xl:-left-[268px]',
  'top-[324px] -left-[300px] max-xl:hidden',
];

type Props = Pick<Hero, 'eyebrow' | 'signals'> & {
  title: string;
  titleField: string;
  taglines: string[];
  actions: ResolvedAction[];
};

/** The home page's opening: the whole motif, with what the beam has found. */
export function GrandHero({ eyebrow, title, titleField, taglines, signals, actions }: Props) {
  return (
    <div className="night overflow-clip">
      <div className="column relative isolate pt-32 pb-76 md:pt-44 md:pb-60 lg:pt-50 lg:pb-32">
        <Terrain
          seed="serra"
          beam={{ direction: 129, spread: 54 }}
          className="right-12 bottom-64 max-md:scale-80 md:right-16 md:bottom-74 lg:top-62 xl:right-32"
        >
          {signals?.slice(0, SIGNAL_PLACES.length).map(({ _key, asset, finding }, index) => (
            <div
              key={_key}
              className={`absolute flex -translate-y-1/2 items-center whitespace-nowrap ${SIGNAL_PLACES[index]}`}
            >
              <span className="size-2.5 border-[1.5px] border-beacon bg-night" />
              <span className="w-4 border-t border-beacon" />
              <span className="rounded-md border border-line bg-night px-3 py-2 text-sm leading-snug md:text-xs">
                <span className="block font-mono">{asset}</span>
                <span className="text-quiet">{finding}</span>
              </span>
            </div>
          ))}
        </Terrain>
        {eyebrow && (
          <p className="label mb-6 text-accent max-sm:text-[0.6875rem] max-sm:tracking-normal">{eyebrow}</p>
        )}
        <h1 data-field={titleField} className="heading-hero max-w-[10.5em] text-wrap">
          {title}
        </h1>
        <div data-field="hero.taglines">
          <Taglines taglines={taglines} />
        </div>
        <ActionButtons actions={actions} className="mt-8" />
      </div>
    </div>
  );
}
