/**
 * A date or a number that cannot be read leaves its field empty, and is kept as typed beside it. So it survives a
 * reload, other editors see it, and it blocks publishing like any other mistake.
 */
import type { Rule } from 'sanity';

const ADVICE = {
  number: 'Escreva só o número, com vírgula antes dos decimais: 4.500 ou 4,8.',
  date: 'Escreva um dia que exista, como 15/01/2027.',
  datetime: 'Escreva um dia que exista e, se quiser, a hora: 15/01/2027 ou 15/01/2027 14:30.',
};

export type ReadType = keyof typeof ADVICE;

/** Sanity allows a field that the schema does not name if it starts with two underscores. */
export const unreadKey = (name: string) => `__unread_${name}`;

export const unreadMessage = (text: string, type: ReadType) =>
  `Não foi possível entender “${text}”. ${ADVICE[type]}`;

export const readable = (rule: Rule, name: string, type: ReadType) =>
  rule.custom((value, { parent }) => {
    const text: unknown = Object(parent)[unreadKey(name)];
    return value === undefined && typeof text === 'string' ? unreadMessage(text, type) : true;
  });
