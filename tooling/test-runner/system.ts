import { spawnSync } from 'node:child_process';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import { OperatorError } from '../../lib/operator-error';

export const isRoot = process.getuid?.() === 0;

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

/** The full path of a program, given by its path or by its name on the PATH. */
export function findProgram(name: string): string | undefined {
  const directories = /[/\\]/.test(name) ? ['.'] : (process.env.PATH?.split(delimiter) ?? []);
  return directories.map((directory) => resolve(directory, name)).find(isProgram);
}

const hasPasswordlessSudo = () => spawnSync('sudo', ['-n', 'true'], { stdio: 'ignore' }).status === 0;

/** Installs with apt where this user may, and otherwise stops with the command to run. `a | b` means either. */
export function installSystemPackages(purpose: string, packages: string[]): void {
  const wanted = packages.join(', ');
  if (!findProgram('apt-get'))
    throw new OperatorError(`The tests need ${purpose}. Install this system's equivalent of: ${wanted}`);

  const command = `sudo apt-get update && sudo apt-get satisfy -y --no-install-recommends '${wanted}'`;
  const advice = `The tests need ${purpose}. Run this, and then the tests again:\n\n  ${command}`;
  if (!isRoot && !hasPasswordlessSudo()) throw new OperatorError(advice);

  function apt(...args: string[]) {
    const line = [
      'DEBIAN_FRONTEND=noninteractive',
      'apt-get',
      '-qq',
      '-o',
      'DPkg::Lock::Timeout=300',
      ...args,
    ];
    return spawnSync(isRoot ? 'env' : 'sudo', isRoot ? line : ['-n', 'env', ...line], { stdio: 'inherit' });
  }

  console.log(`Installing ${purpose} with apt…`);
  // One unreachable source fails the update, though the others may hold all that is wanted.
  apt('update');
  if (apt('satisfy', '-y', '--no-install-recommends', wanted).status !== 0) throw new OperatorError(advice);
}
