import { Card, Container } from '@sanity/ui';
import { getPublishedId, isPublishedId } from 'sanity';
import { useIntentLink } from 'sanity/router';
import type { UserViewComponent } from 'sanity/structure';
import { countOf } from '../../lib/format';
import { documentPath } from '../../lib/paths';
import { joined } from '../../schemas/previews';
import { useLiveQuery } from '../use-live-query';
import { DocumentSummary, LiveList } from './live-list';

type User = { _id: string; _type: string; title: string | null; slug: string | null };

const summary = (count: number) =>
  count
    ? `Este documento é usado em ${countOf(count, 'lugar', 'lugares')}. Para excluí-lo ou despublicá-lo, primeiro remova-o de lá. Redirecionamentos não impedem a ação.`
    : 'Nenhum outro documento usa este.';

export const UsedIn: UserViewComponent = ({ documentId }) => {
  const { rows, failed } = useLiveQuery<User>({
    filter: 'references($id) && !(_id in [$id, "drafts." + $id])',
    projection: '{ _id, _type, title, "slug": slug.current } | order(_type, title)',
    id: getPublishedId(documentId),
  });
  const users = rows?.filter(
    ({ _id }) => isPublishedId(_id) || !rows.some((other) => other._id === getPublishedId(_id)),
  );

  return (
    <Container width={1}>
      <LiveList rows={users} failed={failed} summary={summary}>
        {(user) => <UserLink key={user._id} {...user} />}
      </LiveList>
    </Container>
  );
};

function UserLink({ _id, _type, title, slug }: User) {
  const link = useIntentLink({ intent: 'edit', params: { id: getPublishedId(_id), type: _type } });
  const path = slug && documentPath({ _type, slug });
  const note = joined(path?.startsWith('/') && path, !isPublishedId(_id) && 'só no rascunho');
  return (
    <Card as="a" {...link} padding={3} radius={2}>
      <DocumentSummary type={_type} title={title} notes={note ? [note] : []} />
    </Card>
  );
}
