import { defineQuery } from 'groq';
import { isDue } from '../../cms/fragments';

export const searchableQuery =
  defineQuery(`*[_type in ["page", "service", "post", "report", "guide", "course"] && _id in $ids && ${isDue}]{
  _id, _rev, _type, "slug": slug.current, title,
  "description": coalesce(description, excerpt),
  "content": { hero, sections, body, benefits, tags, keyPoints, highlights, topics, audience, prerequisites, syllabus }
}`);
