import type { Values } from './fields';

/** The subject and message that a link to the form fills in. */
export type Prefill = { subject?: string; message?: string };

/**
 * What was typed and not sent. The name and contacts hold for any link, but the subject and message belong to the `link`
 * that they were typed under. Those of earlier links are `parked`, by topic, until the visitor comes back to one.
 */
export type Draft = { typed?: Values; link?: Prefill; parked?: Partial<Record<string, Prefill>> };

export const topicOf = ({ subject = '', message = '' }: Prefill = {}) =>
  (subject || message) && `${subject} ${message}`;

/** The draft of a visitor who reaches the form by `link`. */
export function arrive(draft: Draft = {}, link: Prefill): Draft {
  // A field that was emptied takes the link's text again.
  const typed = Object.fromEntries(Object.entries(draft.typed ?? {}).filter(([, value]) => value));
  const [from, to] = [topicOf(draft.link), topicOf(link)];
  const { subject, message } = typed;
  // With no link of its own, the form goes on with the last message.
  if (to === from || (!to && message)) return { ...draft, typed };

  const { [to]: earlier, ...parked } = draft.parked ?? {};
  // An edit of another link's message may still name its course. Words that are all the visitor's own come along.
  const ownWords = draft.link?.message ? undefined : message;
  return {
    link,
    parked: { ...parked, [from]: ownWords ? { subject } : { subject, message } },
    typed: {
      ...typed,
      subject: earlier?.subject ?? (link.subject ? undefined : subject),
      message: ownWords
        ? [earlier?.message ?? link.message, ownWords].filter(Boolean).join('\n\n')
        : earlier?.message,
    },
  };
}

/** Empties what was sent. Anything typed while it was sending stays, and so does a form that has moved to another topic. */
export function withoutSent(draft: Draft = {}, topic: string, sent: Values): Draft {
  if (topicOf(draft.link) !== topic) return { ...draft, parked: { ...draft.parked, [topic]: undefined } };
  const typed = { ...draft.typed };
  for (const [name, value] of Object.entries(sent)) if ((typed[name] ?? value) === value) typed[name] = '';
  return { ...draft, typed };
}
