// A process of its own: creating a database takes twice the memory of running one, which would never be given back.
import { readFile } from 'node:fs/promises';
import { dumpShape } from './dump';
import { explain, type Failure, failureFrom } from './failure';
import { openLite } from './lite';

const [directory = '', dumpFile] = process.argv.slice(2);
const unused = () => crypto.randomUUID();

function stop(failure: Failure): never {
  console.error(`Error: ${explain(failure)}`);
  process.exit(1);
}

try {
  const keys = { publishableKey: unused(), secretKey: unused(), jwtSecret: unused() };
  const lite = await openLite(directory, keys, { stop, warn: console.error });
  await lite.migrate();
  if (dumpFile) await lite.load(dumpShape.parse(JSON.parse(await readFile(dumpFile, 'utf8'))));
  else await lite.scrub();
  await lite.close();
} catch (error) {
  stop(failureFrom(error));
}
