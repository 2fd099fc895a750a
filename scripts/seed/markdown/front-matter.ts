import { parse } from 'yaml';
import { messageOf } from '../../../lib/operator-error';
import { isRecord } from '../../../server/embedded/content-lake/store/document';
import { categoryId, ref } from '../authoring';
import type { Fields } from '../values';

const FOLDER_TYPES = new Map<string, 'post' | 'report' | 'guide'>([
  ['posts', 'post'],
  ['reports', 'report'],
  ['guides', 'guide'],
]);
const FRONT_MATTER = /^\s*---[ \t]*\n((?:.*\n)*?)---[ \t]*(?:\n|$)/;
const IMPLIED_FIELDS = ['_type', 'slug', 'body'];

/** The document in `<folder>/<slug>.md`: YAML front matter, then its body. */
export function readMarkdownDocument(bytes: Uint8Array, folder: string, slug: string) {
  const _type = FOLDER_TYPES.get(folder);
  if (!_type) throw new Error(`A Markdown document belongs in ${[...FOLDER_TYPES.keys()].join('/, ')}/.`);

  const text = decode(bytes).replace(/\r\n?/g, '\n').normalize();
  const [whole, yaml = ''] = FRONT_MATTER.exec(text) ?? [];
  if (!whole) throw new Error('The file must open with front matter, between two lines of "---".');

  const fields = parseFields(yaml);
  const implied = IMPLIED_FIELDS.find((name) => name in fields);
  if (implied) throw new Error(`Remove "${implied}" from the front matter: it comes from the file itself.`);

  const { category, service } = fields;
  return {
    ...fields,
    ...(typeof category === 'string' &&
      _type !== 'guide' && { category: { _ref: categoryId(`${_type}Category`, category) } }),
    ...(typeof service === 'string' && { service: ref(service) }),
    _type,
    slug,
    body: text.slice(whole.length).trim() ? text.slice(whole.length) : undefined,
  };
}

/** The decoder drops a byte order mark. */
function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch (cause) {
    throw new Error('The file is not in UTF-8. Save it again with that encoding.', { cause });
  }
}

function parseFields(yaml: string): Fields {
  let fields: unknown;
  try {
    // The added line stands for the opening "---", so that an error gives the line of the file.
    fields = parse(`\n${yaml}`);
  } catch (cause) {
    const [summary = ''] = messageOf(cause).split(':\n');
    throw new Error(`The front matter is not valid YAML. ${summary}.`, { cause });
  }
  if (!isRecord(fields)) throw new Error('The front matter must be a list of "field: value" lines.');
  return fields;
}
