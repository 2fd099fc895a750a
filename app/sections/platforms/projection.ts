import { link } from '../../content/fragments';

export const platforms = `_type == "platforms" => { platforms[]{ ..., link${link} } }`;
