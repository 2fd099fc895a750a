import { defineQuery } from 'groq';

export const categoriesQuery = defineQuery(
  `*[_type == $type] | order(position asc, title asc){ title, "slug": slug.current }`,
);
