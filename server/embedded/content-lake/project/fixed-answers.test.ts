import { expect, it, onTestFinished, vi } from 'vitest';
import { startTestLake } from '../testing';

vi.mock('../../../../site.config', () => ({ site: { name: 'Farol', segment: 'farol' } }));

it('names the project after the company, whatever it is called', async () => {
  const { client, close } = await startTestLake();
  onTestFinished(close);
  expect(await client.request({ uri: '/projects/local' })).toMatchObject({ displayName: 'Farol' });
});
