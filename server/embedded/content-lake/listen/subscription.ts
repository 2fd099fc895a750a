import { z } from 'zod';
import type { ListenEvent } from '../../../../lib/listen-protocol';
import { withAssetUrl } from '../assets/asset-document';
import { parseInput } from '../errors';
import { replacementBy } from '../history/mendoza';
import { flag } from '../http/request';
import { MAX_LISTEN_FILTER_SECONDS } from '../limits';
import { paramsIn } from '../query/endpoints';
import { withinTimeLimit } from '../query/time-limit';
import type { Change, Commit, LakeDocument } from '../store/document';
import { compileFilter } from './filter';

/** The events that one listener is owed for a commit. */
export type Subscription = (commit: Commit) => ListenEvent[];

const listenOptions = z.object({
  query: z.string().min(1),
  includeResult: flag,
  includePreviousRevision: flag,
  includeMutations: z.stringbool().default(true),
  effectFormat: z.literal('mendoza').optional(),
});

/** The log keeps documents and not patches, so a replayed change is told as a whole document. */
const mutationsOf = ({ id, after, mutations }: Change) =>
  mutations ?? [after ? { createOrReplace: after } : { delete: { id } }];

export function subscriptionOf(
  search: Record<string, string>,
  identity: string,
  origin: string,
): Subscription {
  const options = parseInput(listenOptions, search);
  const matches = compileFilter(options.query, paramsIn(search), identity);
  const shown = (document: LakeDocument | undefined) => document && withAssetUrl(document, origin);

  function transitionOf({ before, after }: Change) {
    if (matches(before)) return matches(after) ? 'update' : 'disappear';
    return matches(after) ? 'appear' : undefined;
  }

  return ({ transactionId, author, timestamp, changes }) => {
    const seen = withinTimeLimit(
      () => changes.map((change) => ({ change, transition: transitionOf(change) })),
      { seconds: MAX_LISTEN_FILTER_SECONDS },
    ).filter(({ transition }) => transition);

    return seen.map(({ change, transition }, index) => ({
      type: 'mutation',
      data: {
        eventId: `${transactionId}#${change.id}`,
        documentId: change.id,
        transactionId,
        transition,
        identity: author,
        timestamp,
        visibility: 'query',
        previousRev: change.before?._rev,
        resultRev: transactionId,
        transactionCurrentEvent: index + 1,
        transactionTotalEvents: seen.length,
        mutations: options.includeMutations ? mutationsOf(change) : undefined,
        result: options.includeResult ? shown(change.after) : undefined,
        previous: options.includePreviousRevision ? shown(change.before) : undefined,
        effects: options.effectFormat && {
          apply: replacementBy(shown(change.after)),
          revert: replacementBy(shown(change.before)),
        },
      },
    }));
  };
}
