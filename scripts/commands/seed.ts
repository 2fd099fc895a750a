import type { Settings } from '../../app/settings.server';
import { OperatorError } from '../../server/operator-error';
import { withWriter } from './dataset-client';

export function seedDataset(
  settings: Settings,
  options: { dryRun?: boolean; replace?: boolean },
): Promise<void> {
  return withWriter(settings, 'seed', async (client) => {
    const { seed } = await import('../seed');
    try {
      await seed(client, { ...options, log: console.log });
    } catch (error) {
      throw error instanceof Error ? new OperatorError(error.message) : error;
    }
  });
}
