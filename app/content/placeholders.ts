import { type Placeholder, placeholders } from '../../lib/vocabularies/contact';
import { site } from '../../site.config';
import type { Company } from './settings-query';

const PLACEHOLDER = new RegExp(`\\{(${placeholders.join('|')})\\}`, 'gi');

/** Replaces `{telefone}` and its kin in every text of a query's result, in place. Code is left as it was written. */
export function fillPlaceholders(result: unknown, company: Company): void {
  const values: Record<string, string | null | undefined> = {
    empresa: site.name,
    email: company.email,
    telefone: company.phone,
    emergencia: company.emergencyPhone,
    endereco: company.address,
    cnpj: company.cnpj,
    encarregado: company.dpoEmail,
  } satisfies Record<Placeholder, unknown>;

  const fill = (text: string) =>
    text.replace(PLACEHOLDER, (_, name: string) => values[name.toLowerCase()] ?? '');

  const visit = (node: unknown) => {
    if (typeof node !== 'object' || node === null || isCode(node)) return;
    for (const [key, value] of Object.entries(node)) {
      if (typeof value !== 'string') visit(value);
      else if (value.includes('{')) Reflect.set(node, key, fill(value));
    }
  };
  visit(result);
}

function isCode(node: object): boolean {
  if ('_type' in node && node._type === 'codeBlock') return true;
  return 'marks' in node && Array.isArray(node.marks) && node.marks.includes('code');
}
