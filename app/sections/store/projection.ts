import { link } from '../../content/fragments';

export const store = `_type == "store" => { products, action${link}, illustrative }`;
