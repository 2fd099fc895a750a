/** Pieces of the sentences that commands print. */
import { messageOf } from '../lib/operator-error';
import { isDiskFull } from '../server/disk';

export const count = (amount: number, noun: string) => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

export const listed = (names: string[]) => new Intl.ListFormat('en-GB').format(names);

/** The cause of a failure, on one line. */
export const causeOf = (error: unknown) =>
  isDiskFull(error) ? 'the disk is full' : messageOf(error).replace(/\s+/g, ' ').trim().replace(/\.$/, '');
