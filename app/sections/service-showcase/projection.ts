import { link, linkTarget } from '../../content/fragments';

export const serviceShowcase = `_type == "serviceShowcase" => {
  layout,
  action${link},
  categories[defined(@->_id)]->{
    _id, title, description, icon,
    featured[defined(@->_id)]->{ _id, ${linkTarget}, title, description, icon, tags }
  }
}`;
