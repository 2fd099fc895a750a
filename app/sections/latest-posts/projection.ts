import { isPublic, link, newestFirst } from '../../content/fragments';
import { postCard } from '../../features/library/posts/queries';

export const latestPosts = `_type == "latestPosts" => {
  action${link},
  "posts": *[_type == "post" && ${isPublic}] | ${newestFirst}[0...3]${postCard}
}`;
