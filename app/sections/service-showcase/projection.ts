import { address, link } from '../../cms/fragments';

export const serviceShowcase = `_type == "serviceShowcase" => {
  layout,
  action${link},
  categories[defined(@->_id)]->{
    _id, title, description, icon,
    featured[defined(@->_id)]->{ _id, ${address}, title, description, icon, tags }
  }
}`;
