export type Level = 'blocks' | 'note' | 'fine';

/** Its words are ours alone, since a service's own may repeat the key that it was sent. */
export type Verdict = { level: Level; text: string; advice?: string };
export type Finding = Verdict & { subject: string };

export const blocks = (text: string, advice: string): Verdict => ({ level: 'blocks', text, advice });
export const note = (text: string, advice: string): Verdict => ({ level: 'note', text, advice });
export const fine = (text: string): Verdict => ({ level: 'fine', text });

/** Ends a check with a finding that blocks the launch. */
export class Obstacle extends Error {
  constructor(
    text: string,
    readonly advice: string,
  ) {
    super(text);
  }
}
