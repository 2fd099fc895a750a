import { defineQuery } from 'groq';
import { isPublic, newestFirst } from '../../content/fragments';

export const sitemapQuery = defineQuery(`*[${isPublic} && seo.noindex != true]{
  _type, "slug": slug.current, _updatedAt,
  "appearedAt": select(_type == "post" => publishedAt)
}`);

export const shareQuery = defineQuery(
  `*[_type in $types && slug.current == $slug && ${isPublic}][0]{ _type, title, seo }`,
);

export const feedQuery = defineQuery(`{
  "description": *[_type == "page" && slug.current == $blog][0].description,
  "posts": *[_type == "post" && ${isPublic}]
    | ${newestFirst}[0...50]{
      _id, _type, _updatedAt, "slug": slug.current, title, excerpt, author,
      "publishedAt": coalesce(publishedAt, _createdAt),
      "category": category->title
    }
}`);
