// Loaded into the site by power-cut.ts. After each real flush it keeps a file's bytes, or a directory's entries.
import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';

const disk = process.env.FLUSHED_TO;

/** A rename keeps it, and a new file that is given a freed inode does not share it. */
const idOf = ({ ino, birthtimeNs }) => `${ino}-${birthtimeNs}`;

function entriesOf(directory) {
  return fs.readdirSync(directory).flatMap((name) => {
    const stats = fs.statSync(join(directory, name), { bigint: true, throwIfNoEntry: false });
    return stats ? [{ name, id: idOf(stats), isDirectory: stats.isDirectory() }] : [];
  });
}

function record(descriptor) {
  const path = `/proc/self/fd/${descriptor}`;
  const stats = fs.fstatSync(descriptor, { bigint: true });
  const unfinished = join(disk, randomUUID());
  if (stats.isDirectory()) fs.writeFileSync(unfinished, JSON.stringify(entriesOf(path)));
  else fs.copyFileSync(path, unfinished);
  fs.renameSync(unfinished, join(disk, idOf(stats)));
}

const { fsyncSync } = fs;
fs.fsyncSync = (descriptor) => {
  fsyncSync(descriptor);
  record(descriptor);
};
syncBuiltinESMExports();

const handle = await fs.promises.open(disk);
const fileHandle = Object.getPrototypeOf(handle);
await handle.close();
const { sync } = fileHandle;
fileHandle.sync = async function () {
  await sync.call(this);
  record(this.fd);
};
