import { link } from '../../content/fragments';

export const portfolio = `_type == "portfolio" => { groups[]{ ..., solutions[]{ ..., link${link} } } }`;
