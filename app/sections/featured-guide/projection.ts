import { linkTarget } from '../../content/fragments';

export const featuredGuide = `_type == "featuredGuide" => {
  buttonText,
  guide->{ ${linkTarget}, "chapters": body[_type == "block" && style == "h2"]{ "title": pt::text(@) }.title }
}`;
