/** Pieces of GROQ that several queries share. Typegen follows these imports, so each stays a plain string. */

/** A report or a guide is dated by a day, which begins at midnight in São Paulo. With no date it is due. */
const dayHasCome = `(dateTime(publishedAt + "T00:00:00-03:00") > dateTime(now())) != true`;

/** What is dated in the future does not exist until its date, except in preview. `loadContent` sets `$preview`. */
export const isDue = `($preview || select(_type == "post" => dateTime(coalesce(publishedAt, _createdAt)) <= dateTime(now()), ${dayHasCome}))`;

/** By the instant and not by its text, which may carry any offset. */
export const newestFirst = `order(dateTime(coalesce(publishedAt, _createdAt)) desc)`;

/** Whether a visitor who follows a reference to this document gets a page. A redirect stands or falls with its target. */
const isOpen = `select(_type == "redirect" => target->, @){ "due": ${isDue} }.due == true`;

/** Whatever links to a document takes its address from here, and gets no slug while that would lead to a 404. */
export const address = `_type, "slug": select(${isOpen} => slug.current)`;

export const link = `{ ..., "target": target->{ ${address} } }`;

export const richText = `{
  ...,
  _type == "block" => { markDefs[]${link} },
  _type == "callout" => { body[]{ ..., markDefs[]${link} } }
}`;
