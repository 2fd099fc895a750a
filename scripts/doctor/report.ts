import { count } from '../phrases';
import type { Finding, Level } from './finding';

/** The worst comes last, where a terminal leaves it in view. */
const HEADINGS: [Level, string][] = [
  ['fine', 'In order'],
  ['note', 'Worth knowing'],
  ['blocks', 'Blocks launch'],
];

const having = (findings: Finding[], wanted: Level) => findings.filter(({ level }) => level === wanted);

export const isReady = (findings: Finding[]) => having(findings, 'blocks').length === 0;

const describe = ({ subject, text, advice }: Finding) =>
  `  ${subject}: ${text}${advice ? `\n    ${advice}` : ''}`;

export function report(findings: Finding[]): string {
  const sections = HEADINGS.flatMap(([level, heading]) => {
    const lines = having(findings, level).map(describe);
    return lines.length > 0 ? [[heading, ...lines].join('\n')] : [];
  });
  const verdict = isReady(findings)
    ? 'Ready for launch.'
    : `Not ready for launch: ${count(having(findings, 'blocks').length, 'thing')} to put right.`;
  return [...sections, verdict].join('\n\n');
}
