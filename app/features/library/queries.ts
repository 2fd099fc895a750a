import { defineQuery } from 'groq';
import { address, isDue, newestFirst, richText } from '../../cms/fragments';
import { cardCategory, ownCardFields, postCard } from './posts/card-projection';

const reportCard = `{
  _id, _type, "slug": slug.current, title, description, publishedAt, pageCount, image, summaryOnly,
  "file": file.asset._ref,
  category->{ title, "slug": slug.current }
}`;

const guideCard = `{ _id, _type, "slug": slug.current, title, description, level, format, tags, minutes, image }`;

const courseCard = `{
  _id, _type, "slug": slug.current, title, description, track, level, format, hours, price,
  rating, reviews, illustrative, highlights, image,
  "classes": classes[start >= $today] | order(start asc)
}`;

const isPost = `_type == "post" && defined(slug.current) && ${isDue}`;

const detail = `_updatedAt, seo, body[]${richText}, service->{ ${address}, title, description, icon }`;

export const categoriesQuery = defineQuery(
  `*[_type == $type] | order(position asc, title asc){ title, "slug": slug.current }`,
);

export const postsQuery = defineQuery(`*[${isPost}] | ${newestFirst}${postCard}`);

export const postBatchQuery = defineQuery(`*[_id in $ids && ${isPost}]{
  ${ownCardFields}, _rev, "categoryId": category._ref, "appearsAt": coalesce(publishedAt, _createdAt)
}`);

export const cardCategoriesQuery = defineQuery(
  `*[_type == "postCategory"] | order(_id asc){ _id, "shown": @${cardCategory} }`,
);

/** Enough to choose a post's related reading from, though the post itself may be among them. */
export const neighboursQuery = defineQuery(`{
  "alike": *[${isPost} && category->slug.current == $category] | ${newestFirst}[0...4]${postCard},
  "newest": *[${isPost}] | ${newestFirst}[0...4]${postCard}
}`);

export const reportsQuery = defineQuery(
  `*[_type == "report" && defined(slug.current) && ${isDue}] | order(publishedAt desc)${reportCard}`,
);

export const guidesQuery = defineQuery(
  `*[_type == "guide" && defined(slug.current) && ${isDue}] | order(publishedAt desc)${guideCard}`,
);

export const coursesQuery = defineQuery(
  `*[_type == "course" && defined(slug.current)] | order(position asc, title asc)${courseCard}`,
);

export const postQuery = defineQuery(
  `*[_type == "post" && slug.current == $slug && ${isDue}][0]{ ...@${postCard}, ${detail}, tags }`,
);

export const reportQuery = defineQuery(
  `*[_type == "report" && slug.current == $slug && ${isDue}][0]{ ...@${reportCard}, ${detail}, keyPoints }`,
);

export const guideQuery = defineQuery(`*[_type == "guide" && slug.current == $slug && ${isDue}][0]{
  ...@${guideCard}, ${detail}, publishedAt, author, videoUrl
}`);

export const courseQuery = defineQuery(`*[_type == "course" && slug.current == $slug][0]{
  ...@${courseCard}, ${detail}, topics, audience, prerequisites, syllabus
}`);
