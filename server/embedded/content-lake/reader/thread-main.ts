import { parentPort, workerData } from 'node:worker_threads';
import { z } from 'zod';
import { ApiError } from '../errors';
import { transactionLister } from '../history/transaction-log';
import { answerQuery } from '../query/answer';
import type { FromThread, Job, ToThread } from './messages';
import { Replica } from './replica';

const replica = new Replica(z.string().parse(workerData));
const listTransactions = transactionLister(replica.log);

const bodyOf = ({ type, request }: Job) =>
  type === 'query'
    ? JSON.stringify(answerQuery(replica.perspectives(), request))
    : replica.atOneMoment(() => listTransactions(request));

parentPort?.on('message', (job: ToThread) => {
  if (job.type === 'close') {
    replica.close();
    return parentPort?.close();
  }
  try {
    const body = new TextEncoder().encode(bodyOf(job));
    parentPort?.postMessage({ body } satisfies FromThread, [body.buffer]);
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    const { status, type, message, details } = error;
    parentPort?.postMessage({ refusal: { status, type, message, details } } satisfies FromThread);
  }
});
