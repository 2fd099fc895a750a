import { defineQuery } from 'groq';
import { isPublic } from '../../../content/fragments';
import { readingFields } from '../reading/projection';

const guideCard = `{ _id, _type, "slug": slug.current, title, description, level, format, tags, minutes, image }`;

export const guidesQuery = defineQuery(
  `*[_type == "guide" && ${isPublic}] | order(publishedAt desc)${guideCard}`,
);

export const guideQuery = defineQuery(`*[_type == "guide" && slug.current == $slug && ${isPublic}][0]{
  ...@${guideCard}, ${readingFields}, publishedAt, author, videoUrl
}`);
