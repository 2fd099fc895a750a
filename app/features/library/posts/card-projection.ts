export const ownCardFields = `_id, _type, "slug": slug.current, title, excerpt, publishedAt, author, image`;

export const cardCategory = `{ title, "slug": slug.current }`;

export const postCard = `{ ${ownCardFields}, category->${cardCategory} }`;
