import { address } from '../../cms/fragments';

export const featuredGuide = `_type == "featuredGuide" => {
  buttonText,
  guide->{ ${address}, "chapters": body[_type == "block" && style == "h2"]{ "title": pt::text(@) }.title }
}`;
