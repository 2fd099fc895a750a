import { execFileSync } from 'node:child_process';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { startSite } from '../support/site';
import { databaseOf, leadsOf, message, statusOf, STORE } from './visitor';

const KILLS = 20;
const WRITERS = 3;
const KILLS_DEADLINE_MS = 600_000;
const acknowledged = [];
let site;

beforeAll(async () => {
  site = await startSite({ env: STORE });
});
afterAll(() => site?.stop());

async function write() {
  const sent = message({ message: 'Texto longo. '.repeat(300).trim() });
  const status = await statusOf(site, sent);
  if (status === 200) acknowledged.push(sent);
  return status;
}

async function expectNothingLost() {
  const stored = await leadsOf(await databaseOf(site));
  const byEmail = new Map(stored.map((lead) => [lead.email, lead]));
  expect(byEmail.size).toBe(stored.length);
  expect(acknowledged.map(({ email }) => byEmail.get(email))).toMatchObject(acknowledged);
}

it(
  `loses no acknowledged lead to ${KILLS} kills during a stream of writes`,
  async () => {
    for (let round = 1; round <= KILLS; round++) {
      // Each round dies at another point, right after an acknowledgement and with other writes under way.
      const killAt = acknowledged.length + round;
      let restarted;
      const writer = async () => {
        while (!restarted) {
          const status = await write().catch((error) => {
            if (!restarted) throw error;
          });
          if (status !== undefined) expect(status).toBe(200);
          if (acknowledged.length >= killAt) restarted ??= site.restart({ signal: 'SIGKILL' });
        }
      };
      await Promise.all(Array.from({ length: WRITERS }, writer));
      await restarted;
    }
    await expectNothingLost();
  },
  KILLS_DEADLINE_MS,
);

// Mounting a small disk takes privileges. Under a file-size limit of zero, every write to a file fails as well.
const limitFileSize = (bytes) => execFileSync('prlimit', [`--pid=${site.pid()}`, `--fsize=${bytes}:`]);

it('answers a full disk with an error, goes on serving, and stores again once there is room', async () => {
  expect(await write()).toBe(200);
  limitFileSize(0);
  // The first stops the database, and the second finds that it cannot start.
  expect([await write(), await write()]).toEqual([503, 503]);
  expect((await fetch(`${site.origin}/contato`)).status).toBe(200);
  expect(site.output()).toContain('A lead could not be stored');
  expect(site.output()).toContain('its disk is full');
  expect(site.output()).not.toContain('damaged');
  expect(site.output()).not.toContain('Texto longo');

  limitFileSize('unlimited');
  expect(await write()).toBe(200);
  await site.restart({ signal: 'SIGKILL' });
  await expectNothingLost();
}, 120_000);
