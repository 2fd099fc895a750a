import { defineQuery } from 'groq';

export const searchableQuery =
  defineQuery(`*[_type in ["page", "service", "post", "report", "guide", "course"] && _id in $ids]{
  _id, _rev, _type, "slug": slug.current, title,
  "description": coalesce(description, excerpt),
  "content": { hero, sections, body, benefits, tags, keyPoints, highlights, topics, audience, prerequisites, syllabus }
}`);
