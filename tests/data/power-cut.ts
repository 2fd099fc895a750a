import { copyFile, mkdir, readFile, stat } from 'node:fs/promises';
import { existsSync } from 'node:fs';
import { join } from 'node:path';

/** The variables that make a process, its threads and its children copy into `disk` whatever they flush. */
export const recordingFlushes = (disk: string) => ({
  NODE_OPTIONS: `--import=${new URL('record-flushes.js', import.meta.url).href}`,
  FLUSHED_TO: disk,
});

/** Writes to `target` what the worst power cut leaves of `directory`: only names and bytes that were flushed. */
export async function afterPowerCut(disk: string, directory: string, target: string): Promise<void> {
  async function rebuild(id, isDirectory, path) {
    const flushed = join(disk, id);
    if (!isDirectory) return copyFile(existsSync(flushed) ? flushed : '/dev/null', path);
    await mkdir(path, { recursive: true });
    const entries = existsSync(flushed) ? JSON.parse(await readFile(flushed, 'utf8')) : [];
    for (const entry of entries) await rebuild(entry.id, entry.isDirectory, join(path, entry.name));
  }
  const { ino, birthtimeNs } = await stat(directory, { bigint: true });
  await rebuild(`${ino}-${birthtimeNs}`, true, target);
}
