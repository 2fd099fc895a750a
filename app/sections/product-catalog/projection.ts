import { link } from '../../content/fragments';

export const productCatalog = `_type == "productCatalog" => {
  categories[defined(@->_id)]->{
    _id, title, description, icon, "anchor": coalesce(slug.current, _id),
    products[]{ ..., link${link}, related${link} }
  }
}`;
