import { defineQuery } from 'groq';
import { isPublic } from '../../content/fragments';

export const searchableQuery = defineQuery(`*[_id in $ids && ${isPublic}]{
  _id, _rev, _type, "slug": slug.current, title,
  "description": coalesce(description, excerpt),
  "content": { hero, sections, body, benefits, tags, keyPoints, highlights, topics, audience, prerequisites, syllabus }
}`);
