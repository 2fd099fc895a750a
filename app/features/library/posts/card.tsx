import { pathOf } from '~/cms/links';
import { MoreLink } from '~/ui/link-card';
import { formatDate } from '../../../../lib/format';
import { Card, type CardPlace } from '../card';
import type { PostSummary } from './rules';

export function PostCard({ post, ...place }: CardPlace & { post: PostSummary }) {
  const href = pathOf(post);
  return (
    <Card
      {...place}
      document={post}
      kicker={post.category?.title}
      detail={post.publishedAt && <time dateTime={post.publishedAt}>{formatDate(post.publishedAt)}</time>}
      text={post.excerpt}
      footer={
        <>
          <p className="min-w-0 text-xs text-quiet">{post.author}</p>
          {href && (
            <MoreLink href={href} name={post.title}>
              Ler mais
            </MoreLink>
          )}
        </>
      }
    />
  );
}
