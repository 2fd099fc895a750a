import { stringify } from 'csv-stringify/sync';
import { formatDateTime } from '../../../lib/format';
import { sectors, subjects } from '../../../lib/vocabularies/contact';
import type { Lead } from './store.server';

const KINDS = { contact: 'Contato', newsletter: 'Newsletter' };

const labelIn = (labels: Record<string, string>, value: string) =>
  (Object.hasOwn(labels, value) && labels[value]) || value;

/** Excel reads bare digits as a number, even between quotes, and a leading plus as a formula. */
function phoneAsText(phone: string): string {
  const compact = phone.replace(/[\s().-]/g, '');
  const [, area, start, end] = /^(?:\+?55)?([1-9]{2})(9?\d{4})(\d{4})$/.exec(compact) ?? [];
  return area ? `(${area}) ${start}-${end}` : phone && `tel. ${phone}`;
}

const COLUMNS: Record<string, (lead: Lead) => string> = {
  'Data (Brasília)': ({ created_at }) => formatDateTime(created_at),
  Tipo: ({ kind }) => KINDS[kind],
  Nome: ({ name }) => name,
  'E-mail': ({ email }) => email,
  Telefone: ({ phone }) => phoneAsText(phone),
  Empresa: ({ company }) => company,
  Setor: ({ sector }) => labelIn(sectors, sector),
  Assunto: ({ subject }) => labelIn(subjects, subject),
  Mensagem: ({ message }) => message,
  Página: ({ page }) => page,
  Identificador: ({ id }) => id,
};

/** As Excel expects it in Brazil, where the comma is the decimal mark. */
const FORMAT = { delimiter: ';', record_delimiter: 'windows', quoted: true, escape_formulas: true } as const;

/** Trimmed, because a spreadsheet may skip the spaces before a formula, and the escaping does not. */
const cellsOf = (lead: Lead) => Object.values(COLUMNS).map((cellOf) => cellOf(lead).trim());

/** The file, a page at a time. Nothing comes before the first page has been read, so a failure to begin writes nothing. */
export async function* leadsCsv(pages: AsyncIterable<Lead[]>): AsyncGenerator<string> {
  // Without the BOM, Excel would garble accents.
  let heading = stringify([Object.keys(COLUMNS)], { ...FORMAT, bom: true });
  for await (const leads of pages) {
    yield heading + stringify(leads.map(cellsOf), FORMAT);
    heading = '';
  }
  if (heading) yield heading;
}
