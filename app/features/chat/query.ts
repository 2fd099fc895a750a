import { defineQuery } from 'groq';
import { link } from '../../content/fragments';

export const chatQuery = defineQuery(`*[_type == "chat" && _id == "chat"][0]{
  greeting, suggestions, emergency,
  rules[]{ keywords, reply, links[]${link} },
  fallback{ reply, links[]${link} }
}`);
