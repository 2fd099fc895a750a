/** Pieces of the sentences that commands print. */
import { isDiskFull } from '../server/disk';
import { messageOf } from '../server/operator-error';

export const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const listed = (names: string[]) => new Intl.ListFormat('en-GB').format(names);

/** The cause of a failure, on one line. */
export const causeOf = (error: unknown) =>
  isDiskFull(error) ? 'the disk is full' : messageOf(error).replace(/\s+/g, ' ').trim().replace(/\.$/, '');
