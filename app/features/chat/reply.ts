import { fold } from '../../../lib/slugify';
import type { ChatScript, Reply, Rule } from './script';

export type Answer = Reply & { emergency?: string };

/** Every word is led by one space, whatever stood before it, so that "starts a word" is a plain search. */
function words(text: string): string {
  return (fold(text).match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => ` ${word}`).join('');
}

export function mentions(message: string, keywords: string[]): boolean {
  const said = words(message);
  return keywords.map(words).some((keyword) => keyword !== '' && said.includes(keyword));
}

const failureReply = (email: string) =>
  `Desculpe, estou enfrentando alguns problemas técnicos. Por favor, tente novamente mais tarde ou entre em contato pelo email ${email}.`;

/** The first rule that matches, else the fallback; with neither, the failure reply. An incident always adds its line. */
export function answer(message: string, script: ChatScript, companyEmail: string): Answer {
  const matches = (rule: Rule) => mentions(message, rule.keywords);
  const rule = script.rules.find(matches);
  const emergency = script.emergency && matches(script.emergency) ? script.emergency.content : undefined;
  // Someone under attack should not have to read past "I have no answer for that" to find the phone.
  if (emergency && !rule) return { content: '', emergency };

  const { content, links } = rule ?? script.fallback ?? { content: failureReply(companyEmail) };
  return { content, links, emergency };
}
