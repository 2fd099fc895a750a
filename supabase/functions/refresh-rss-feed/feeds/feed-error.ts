/** A failure whose message is fit for the operator: one line, with nothing secret in it. */
export class FeedError extends Error {}

export const notAFeed = () => new FeedError('The answer is not an RSS, Atom or JSON feed.');
