/** What the operator reads. */
import { count } from '../phrases';
import type { Plan, Step } from './plan';

const having = ({ steps }: Plan, action: Step['action']) => steps.filter((step) => step.action === action);

function tally(verb: string, steps: Step[]): string[] {
  const types = new Map<string, number>();
  for (const { document } of steps) types.set(document._type, (types.get(document._type) ?? 0) + 1);
  const groups = [...types].map(([type, amount]) => `${type} ${amount}`).join(', ');
  return steps.length > 0 ? [`${verb} ${count(steps.length, 'document')} (${groups})`] : [];
}

function listed(verb: string, steps: Step[]): string[] {
  const lines = steps.map(({ place, reason }) => `  ${place}${reason ? `: ${reason}` : ''}`);
  return [...tally(verb, steps), ...lines];
}

export const overwriteWarning = (plan: Plan) =>
  listed('About to overwrite, drafts included,', having(plan, 'overwrite'));

export function summary(plan: Plan, dryRun: boolean): string[] {
  const verb = (done: string, planned: string) => (dryRun ? `Would ${planned}` : done);
  const overwritten = having(plan, 'overwrite');
  const unchanged = having(plan, 'unchanged').length;
  return [
    ...tally(verb('Created', 'create'), having(plan, 'create')),
    ...listed(verb('Updated', 'update'), having(plan, 'update')),
    ...(dryRun ? listed('Would overwrite, drafts included,', overwritten) : tally('Overwrote', overwritten)),
    ...listed(verb('Kept', 'keep'), having(plan, 'keep')),
    ...(unchanged > 0 ? [`${count(unchanged, 'document')} already up to date`] : []),
    ...(plan.retired.length > 0 ? [`No longer in the seed, and left alone: ${plan.retired.join(', ')}`] : []),
    ...(dryRun ? ['Dry run: nothing was written.'] : []),
  ];
}
