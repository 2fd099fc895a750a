import { OperatorError } from '../../lib/operator-error';
import type { Settings } from '../../lib/settings.server';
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
