import { Stacked } from '~/ui/band';
import { Table } from '~/ui/table';
import { tableRows } from '../../../lib/vocabularies/table';
import { SectionBand, type SectionProps } from '../section';

export function Comparison({ section }: SectionProps<'comparison'>) {
  return (
    <SectionBand section={section}>
      <Stacked heading={section}>
        <Table rows={tableRows(section.table)} name={section.title} />
      </Stacked>
    </SectionBand>
  );
}
