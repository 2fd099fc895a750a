import { richText } from '../../content/fragments';

export const prose = `_type == "prose" => { body[]${richText} }`;
