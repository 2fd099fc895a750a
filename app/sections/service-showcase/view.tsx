import { SectionAction } from '~/cms/action-buttons';
import { pathOf } from '~/cms/links';
import { ItemTitle, Stacked } from '~/ui/band';
import { LinkCard } from '~/ui/link-card';
import { LinkRow } from '~/ui/link-row';
import { Tabs } from '~/ui/tabs';
import { Area } from '../area';
import { SectionBand, type SectionProps } from '../section';

const FADE_MS = 300;

type Props = SectionProps<'serviceShowcase'>;
type PanelProps = Props & { category: NonNullable<Props['section']['categories']>[number]; index: number };

function CardsPanel({ section, category }: PanelProps) {
  return (
    <ul className="link-cards">
      {category.featured?.map((service) => (
        <LinkCard
          key={service._id}
          heading={<ItemTitle under={section}>{service.title}</ItemTitle>}
          name={service.title}
          description={service.description}
          icon={service.icon}
          tags={service.tags}
          href={pathOf(service)}
        />
      ))}
    </ul>
  );
}

function SelectorPanel({ section, category, index }: PanelProps) {
  return (
    <Area category={category} index={index} under={section}>
      {category.featured?.map((service) => (
        <LinkRow
          key={service._id}
          href={pathOf(service)}
          title={service.title}
          description={service.description}
          icon={service.icon}
        />
      ))}
    </Area>
  );
}

export function ServiceShowcase({ section }: Props) {
  const Panel = section.layout === 'selector' ? SelectorPanel : CardsPanel;
  const tabs = (section.categories ?? []).map((category, index) => ({
    key: category._id,
    label: category.title,
    panel: <Panel section={section} category={category} index={index} />,
  }));

  return (
    <SectionBand section={section}>
      <Stacked heading={section} action={<SectionAction action={section.action} />}>
        {tabs.length > 0 && (
          <Tabs name="Áreas de serviço" tabs={tabs} fadeMs={Panel === CardsPanel ? FADE_MS : 0} />
        )}
      </Stacked>
    </SectionBand>
  );
}
