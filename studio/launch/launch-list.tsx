import { Card } from '@sanity/ui';
import { usePaneRouter } from 'sanity/structure';
import styled from 'styled-components';
import { countOf } from '../../lib/format';
import { DocumentSummary, LiveList } from '../desk/live-list';
import { useLiveQuery } from '../use-live-query';
import { CHECKED_TYPES, checkedDocuments, pendingReasons } from './pending';

type Document = { _id: string; _type: string; title?: string | null };

const summary = (count: number) =>
  count
    ? `${countOf(count, 'documento publicado tem', 'documentos publicados têm')} algo provisório. Cada aviso some quando você corrige e publica.`
    : 'Tudo pronto: nada do que está publicado é provisório.';

const Rows = styled.div`
  height: 100%;
  overflow: auto;

  a {
    border-radius: 3px;
    text-decoration: none;
  }
`;

export function LaunchList() {
  const { ChildLink, groupIndex, routerPanesState } = usePaneRouter();
  const openId = routerPanesState[groupIndex + 1]?.[0]?.id;
  const { rows, failed } = useLiveQuery<Document>(checkedDocuments);
  const pending = rows
    ?.map((document) => ({ ...document, reasons: pendingReasons(document) }))
    .filter(({ reasons }) => reasons.length > 0)
    .sort((a, b) => CHECKED_TYPES.indexOf(a._type) - CHECKED_TYPES.indexOf(b._type));

  return (
    <Rows>
      <LiveList rows={pending} failed={failed} summary={summary}>
        {({ _id, _type, title, reasons }) => (
          <ChildLink key={_id} childId={_id} childParameters={{ type: _type }}>
            <Card data-as="a" padding={3} radius={2} selected={_id === openId}>
              <DocumentSummary type={_type} title={title} notes={reasons} />
            </Card>
          </ChildLink>
        )}
      </LiveList>
    </Rows>
  );
}
