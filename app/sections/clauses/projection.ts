import { richText } from '../../content/fragments';

export const clauses = `_type == "clauses" => { updatedAt, clauses[]{ _key, title, body[]${richText} } }`;
