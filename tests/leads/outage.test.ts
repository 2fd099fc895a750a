import { expect, it, onTestFinished } from 'vitest';
import { LEAD_PATHS } from '../../lib/paths';
import { startFaultyDataset } from '../outages/stage';
import { startSite } from '../support/site';
import { databaseOf, leadsOf, message, post, statusOf, STORE } from './visitor';

it(
  'takes leads, with or without JavaScript, after a restart during an outage of the dataset',
  { timeout: 180_000 },
  async () => {
    const dataset = await startFaultyDataset();
    onTestFinished(() => dataset.close());
    const site = await startSite({ env: { ...STORE, ...dataset.env } });
    onTestFinished(() => site.stop());
    await (await fetch(`${site.origin}/contato`)).text();
    await site.restart({ whileDown: async () => dataset.fail('refused') });

    const [byScript, byPage] = [message(), message()];
    expect(await statusOf(site, byScript)).toBe(200);
    const answer = await post(site, byPage, { path: LEAD_PATHS.page });
    expect([answer.status, await answer.text()]).toEqual([200, expect.stringContaining('Mensagem enviada!')]);
    expect(await leadsOf(await databaseOf(site))).toMatchObject([byPage, byScript]);
  },
);
