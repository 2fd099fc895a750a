import { ActionButtons } from '~/cms/action-buttons';
import { pathOf } from '~/cms/links';
import { Heading } from '~/ui/band';
import { twoDigits } from '~/ui/lists';
import { countOf } from '../../../lib/format';
import { SectionBand, type SectionProps } from '../section';

export function FeaturedGuide({ section }: SectionProps<'featuredGuide'>) {
  const href = pathOf(section.guide);
  if (!href) return null;
  const chapters = section.guide?.chapters ?? [];
  const eyebrow = [section.eyebrow, chapters.length > 0 && countOf(chapters.length, 'parte', 'partes')]
    .filter(Boolean)
    .join(' · ');

  return (
    <SectionBand section={section}>
      <div className="card grid grid-cols-1 items-center gap-10 rounded-2xl p-6 sm:p-10 lg:grid-cols-2 lg:gap-20 lg:p-16">
        <div className="space-y-8">
          <Heading {...section} eyebrow={eyebrow} />
          <ActionButtons actions={[{ href, label: section.buttonText ?? 'Acessar' }]} />
        </div>
        <ol className="divide-y divide-line border-y border-line empty:hidden">
          {chapters.map((title, index) => (
            <li key={index} className="flex items-baseline gap-4 py-3.5 text-[1rem] font-medium">
              <span aria-hidden className="font-mono text-xs text-accent">
                {twoDigits(index)}
              </span>
              {title}
            </li>
          ))}
        </ol>
      </div>
    </SectionBand>
  );
}
