import { resolveActions } from '~/cms/links';
import type { Company } from '~/content/settings-query';
import type { ChatQueryResult } from '~/content/types.generated';

export type Reply = { content: string; links?: { label: string; href: string }[] };
export type Rule = Reply & { keywords: string[] };

/** All that the assistant can say. It comes with the page, so a reply needs no request. */
export type ChatScript = {
  greeting: string;
  suggestions: string[];
  rules: Rule[];
  fallback?: Reply;
  emergency?: Rule;
};

export function resolveScript(stored: ChatQueryResult, company: Company): ChatScript | null {
  if (!stored?.greeting) return null;
  const { greeting, suggestions, rules, fallback, emergency } = stored;
  return {
    greeting,
    suggestions: suggestions ?? [],
    rules: (rules ?? []).flatMap(({ keywords, reply, links }) =>
      keywords && reply ? [{ keywords, content: reply, links: resolveActions(links, company) }] : [],
    ),
    fallback: fallback?.reply
      ? { content: fallback.reply, links: resolveActions(fallback.links, company) }
      : undefined,
    emergency: emergency?.reply
      ? { keywords: emergency.keywords ?? [], content: emergency.reply }
      : undefined,
  };
}
