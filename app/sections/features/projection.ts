import { link } from '../../content/fragments';

export const features = `_type == "features" => { layout, illustrative, items[]{ ..., link${link} }, action${link} }`;
