import { errorCode, OperatorError } from '../../lib/operator-error';
import { listed } from '../phrases';
import { blocks, type Finding, fine, note, Obstacle, type Verdict } from './finding';

export const CHECK_DEADLINE_MS = 30_000;
/** An embedded store may have to be copied and opened before its checks begin. */
const SERVICE_DEADLINE_MS = 120_000;

type Check<Input = void> = (input: Input) => Verdict[] | Promise<Verdict[]>;

function explain(error: unknown): Verdict {
  if (error instanceof Obstacle) return blocks(error.message, error.advice);
  // It already says what to do.
  if (error instanceof OperatorError) return { level: 'blocks', text: error.message };
  const kind = errorCode(error) ?? (error instanceof Error ? error.name : 'unknown error');
  return blocks(`The check failed (${kind}).`, 'Run it again. If it still fails, see what "npm start" says.');
}

async function within<Result>(deadlineMs: number, task: () => Result | Promise<Result>): Promise<Result> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Obstacle(
    `The check did not finish within ${deadlineMs / 1000} seconds.`,
    "Look at the network and at this machine's load, and run it again.",
  );
  try {
    const deadline = new Promise<never>((_resolve, reject) => (timer = setTimeout(reject, deadlineMs, late)));
    return await Promise.race([task(), deadline]);
  } finally {
    clearTimeout(timer);
  }
}

/** Never rejects and never hangs, so that no check hides another. */
export async function attempt(subject: string, check: Check): Promise<Finding[]> {
  const verdicts = await within(CHECK_DEADLINE_MS, check).catch((error: unknown) => [explain(error)]);
  return verdicts.map((verdict) => ({ subject, ...verdict }));
}

/** Runs the checks that need a service. One that cannot be reached is a single finding, and not one for each. */
export async function attemptService<Service extends { name: string }>(
  subject: string,
  reach: (use: (service: Service) => Promise<Finding[]>) => Promise<Finding[]>,
  checks: Record<string, Check<Service>>,
): Promise<Finding[]> {
  async function runChecks(service: Service) {
    const findings = await Promise.all(
      Object.entries(checks).map(([name, check]) => attempt(name, () => check(service))),
    );
    return [{ subject, ...fine(`${service.name} answers.`) }, ...findings.flat()];
  }

  try {
    return await within(SERVICE_DEADLINE_MS, () => reach(runChecks));
  } catch (error) {
    const skipped = listed(Object.keys(checks).map((name) => name.toLowerCase()));
    return [
      { subject, ...explain(error) },
      {
        subject,
        ...note(`Without it, these were not checked: ${skipped}.`, 'Run this again once it answers.'),
      },
    ];
  }
}
