import { useLinkResolver } from '~/cms/links';
import { Anchor, Arrow } from '~/ui/anchor';
import { ItemTitle, Stacked } from '~/ui/band';
import { Icon } from '~/ui/icon';
import { SectionBand, type SectionProps } from '../section';

export function Portfolio({ section }: SectionProps<'portfolio'>) {
  const hrefOf = useLinkResolver();
  return (
    <SectionBand section={section}>
      <Stacked heading={section}>
        {section.groups?.map(({ _key, title, description, icon, solutions }) => (
          <div
            key={_key}
            className="grid grid-cols-1 gap-x-8 gap-y-5 pb-10 last:pb-0 max-lg:first:pt-4 lg:grid-cols-12"
          >
            <div className="lg:col-span-4 lg:pt-3">
              <div className="flex items-center gap-3.5">
                <Icon name={icon} className="text-accent" />
                <ItemTitle under={section} className="heading-block min-w-0">
                  {title}
                </ItemTitle>
              </div>
              <p className="mt-2 text-[1rem] text-quiet">{description}</p>
            </div>
            <ul className="card divide-y divide-line self-start px-5 empty:hidden sm:px-6 lg:col-span-8">
              {solutions?.map((solution) => {
                const href = hrefOf(solution.link);
                if (!href) return null;
                return (
                  <li
                    key={solution._key}
                    className="group relative grid items-center gap-x-6 py-4 pr-8 sm:grid-cols-[minmax(0,4fr)_minmax(0,5fr)]"
                  >
                    <Anchor href={href} className="stretched font-semibold hover:text-accent">
                      {solution.title}
                      <Arrow href={href} className="absolute top-1/2 right-0 -translate-y-1/2 text-accent" />
                    </Anchor>
                    <p className="text-sm text-quiet">{solution.description}</p>
                  </li>
                );
              })}
            </ul>
          </div>
        ))}
      </Stacked>
    </SectionBand>
  );
}
