import { z } from 'zod';
import { listed } from '../../phrases';
import type { Dataset } from '../dataset';
import { blocks, fine, type Verdict } from '../finding';

const ESSENTIALS = {
  'the settings': '_type == "settings" && _id == "settings"',
  'the navigation': '_type == "navigation" && _id == "navigation"',
  'the home page': '_type == "page" && slug.current == "/"',
};

export async function checkContent({ query, settings: { sanity } }: Dataset): Promise<Verdict[]> {
  const names = Object.keys(ESSENTIALS);
  const counters = Object.values(ESSENTIALS).map((filter) => `count(*[${filter}])`);
  const counts = await query(z.array(z.number()), `[${counters.join()}]`);
  const missing = names.filter((_name, index) => !counts[index]);
  if (missing.length === 0) return [fine(`Published: ${listed(names)}.`)];

  // Hosted Sanity answers an anonymous reader of a private dataset with no documents, and no error.
  const mayBePrivate = !sanity.embedded && !sanity.readToken;
  return [
    blocks(
      `Not published: ${listed(missing)}.`,
      `Publish in the Studio, or fill a new dataset with "npm run seed" or "npm run import".${mayBePrivate ? ' If the dataset is private, set SANITY_READ_TOKEN.' : ''}`,
    ),
  ];
}
