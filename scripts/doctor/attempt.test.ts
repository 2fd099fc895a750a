import { expect, it, onTestFinished, vi } from 'vitest';
import { attemptService, CHECK_DEADLINE_MS } from './attempt';
import { fine } from './finding';

it("reports a check that hangs and one that throws beside the others, without the error's words", async () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const findings = attemptService('Service', (use) => use({ name: 'It' }), {
    Hangs: () => new Promise(() => undefined),
    Throws: () => {
      throw new TypeError('Bearer a-token');
    },
    Works: () => [fine('Yes.')],
  });
  await vi.advanceTimersByTimeAsync(CHECK_DEADLINE_MS);

  expect(await findings).toMatchObject([
    { subject: 'Service', level: 'fine' },
    { subject: 'Hangs', level: 'blocks', text: 'The check did not finish within 30 seconds.' },
    { subject: 'Throws', level: 'blocks', text: 'The check failed (TypeError).' },
    { subject: 'Works', level: 'fine' },
  ]);
});
