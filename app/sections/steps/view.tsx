import clsx from 'clsx';
import { gridFor, ItemTitle, Split, Stacked } from '~/ui/band';
import { IllustrativeNote, twoDigits } from '~/ui/lists';
import { SectionBand, type SectionProps } from '../section';

type Props = SectionProps<'steps'>;

function StepTable({ section }: Props) {
  return (
    <ol className="divide-y divide-line border-t border-line">
      {section.steps?.map(({ _key, title, description, when }, index) => (
        <li
          key={_key}
          className="grid grid-cols-[2.5rem_minmax(0,1fr)] items-baseline gap-y-1.5 py-6 last:pb-0 sm:grid-cols-[3rem_minmax(0,2fr)_minmax(0,3fr)]"
        >
          <span aria-hidden className="font-mono text-sm text-accent">
            {twoDigits(index)}
          </span>
          <div className="sm:pr-6">
            <ItemTitle under={section}>{title}</ItemTitle>
            {when && <p className="label mt-1.5 text-quiet">{when}</p>}
          </div>
          <p className="text-[1rem] text-quiet max-sm:col-start-2">{description}</p>
        </li>
      ))}
    </ol>
  );
}

function Track({ section }: Props) {
  const steps = section.steps ?? [];
  return (
    <ol className={clsx(gridFor(steps.length), 'gap-x-6 sm:gap-y-12')}>
      {steps.map(({ _key, title, description, when }, index) => (
        <li key={_key} className="group flex gap-5 sm:flex-col">
          <div aria-hidden className="flex items-center gap-3 max-sm:flex-col max-sm:pb-3 sm:gap-6">
            <span className="grid size-11 shrink-0 place-items-center rounded-full border border-accent font-mono text-sm text-accent">
              {twoDigits(index)}
            </span>
            <span className="flex-1 border-line group-last:hidden max-sm:border-l sm:border-t" />
          </div>
          <div className="min-w-0 max-sm:pt-2 max-sm:pb-8 max-sm:group-last:pb-0 sm:pr-4">
            <ItemTitle under={section}>{title}</ItemTitle>
            {when && <p className="label mt-1.5 text-accent">{when}</p>}
            <p className="mt-2 text-[1rem] text-quiet">{description}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

function Timeline({ section }: Props) {
  return (
    <ol>
      {section.steps?.map(({ _key, title, description, when }) => (
        <li
          key={_key}
          className="group grid grid-cols-[3.75rem_minmax(0,1fr)] sm:grid-cols-[6rem_minmax(0,1fr)]"
        >
          <p className="font-mono leading-6 text-accent sm:text-xl sm:leading-6">{when}</p>
          <div className="relative border-l border-line pb-10 pl-6 group-last:border-transparent group-last:pb-0 sm:pl-10">
            <span className="absolute top-1.5 -left-[6.5px] size-3 rounded-full bg-beacon ring-6 ring-ground" />
            <ItemTitle under={section}>{title}</ItemTitle>
            <p className="mt-2 text-[1rem] text-quiet">{description}</p>
          </div>
        </li>
      ))}
    </ol>
  );
}

const LAYOUTS = { table: StepTable, track: Track, timeline: Timeline };

export function Steps({ section }: Props) {
  const List = LAYOUTS[section.layout ?? 'table'] ?? StepTable;
  const Layout = section.layout === 'track' ? Stacked : Split;
  return (
    <SectionBand section={section}>
      <Layout heading={section}>
        <List section={section} />
        {section.illustrative && <IllustrativeNote className="mt-8" />}
      </Layout>
    </SectionBand>
  );
}
