import * as z from 'zod/mini';
import { sectors, subjects } from '../../../schemas/vocabularies/contact';
import type { LeadForm } from '../leads/outcome';
import { type FieldErrors, formFields, MAX_LINE_LENGTH, MAX_MESSAGE_LENGTH } from './fields';

const MIN_PHONE_DIGITS = 10;
/** The most that an international number can have. */
const MAX_PHONE_DIGITS = 15;

/** Direction marks and zero-width spaces, which come along with text copied from a contact card or a chat. */
const INVISIBLE = /[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/g;

const digits = (value: string) => value.replace(/\D/g, '').length;

function text(max = MAX_LINE_LENGTH) {
  return z.string().check(
    z.overwrite((value) => value.replace(INVISIBLE, '').normalize().trim()),
    z.maxLength(max, { error: `Use no máximo ${max.toLocaleString('pt-BR')} caracteres.`, abort: true }),
  );
}

const email = text().check(z.toLowerCase(), z.regex(z.regexes.email, 'E-mail inválido.'));
const sector = z.enum(Object.keys(sectors), 'Selecione um setor.');
const subject = z.enum(Object.keys(subjects), 'Selecione um assunto.');

export const contactSchemas = {
  full: z.object({
    name: text().check(z.minLength(2, 'Nome deve ter pelo menos 2 caracteres.')),
    email,
    phone: text().check(
      z.refine(
        (value) => digits(value) >= MIN_PHONE_DIGITS,
        `Telefone deve ter pelo menos ${MIN_PHONE_DIGITS} dígitos.`,
      ),
      z.refine(
        (value) => digits(value) <= MAX_PHONE_DIGITS,
        `Telefone deve ter no máximo ${MAX_PHONE_DIGITS} dígitos.`,
      ),
    ),
    company: text().check(z.minLength(2, 'Empresa deve ter pelo menos 2 caracteres.')),
    sector,
    subject,
    message: text(MAX_MESSAGE_LENGTH).check(z.minLength(10, 'Mensagem deve ter pelo menos 10 caracteres.')),
  }),
  brief: z.object({
    name: text().check(z.minLength(1, 'Informe seu nome.')),
    email,
    company: text(),
    sector: z.union([z.literal(''), sector]),
    subject,
    message: text(MAX_MESSAGE_LENGTH).check(z.minLength(1, 'Escreva sua mensagem.')),
  }),
};

export const newsletterSchema = z.object({ email });

/** The first problem of each field that has one. */
export function findErrors(form: LeadForm, values: Record<string, unknown>): FieldErrors {
  const schema = form === 'newsletter' ? newsletterSchema : contactSchemas[form];
  const issues = schema.safeParse(values).error?.issues ?? [];
  const errors: FieldErrors = {};
  for (const { name } of formFields.full) {
    const issue = issues.find(({ path }) => path[0] === name);
    if (issue) errors[name] = issue.message;
  }
  return errors;
}
