import clsx from 'clsx';
import { SectionAction } from '~/cms/action-buttons';
import { hasHeading, Split, Stacked } from '~/ui/band';
import { IllustrativeNote } from '~/ui/lists';
import { editTarget, SectionBand, type SectionProps } from '../section';
import { Cards, Columns, Rows, Strip, Tiles } from './layouts';

const LAYOUTS = { cards: Cards, columns: Columns, rows: Rows, tiles: Tiles, strip: Strip };

export function Features({ section }: SectionProps<'features'>) {
  const Items = LAYOUTS[section.layout ?? 'columns'] ?? Columns;
  const action = section.action && <SectionAction action={section.action} />;
  const content = (
    <>
      <Items section={section} />
      {section.illustrative && <IllustrativeNote className="mt-6" />}
    </>
  );

  if (section.layout === 'strip' && !hasHeading(section) && !action) {
    return (
      <section
        className={clsx('border-t border-line', section.dark ? 'night' : 'border-b')}
        {...editTarget(section)}
      >
        <div className="column">{content}</div>
      </section>
    );
  }

  const Layout = section.layout === 'rows' ? Split : Stacked;
  return (
    <SectionBand section={section}>
      <Layout heading={section} action={action}>
        {content}
      </Layout>
    </SectionBand>
  );
}
