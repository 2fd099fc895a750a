// A process of its own: creating a database takes twice the memory of running one, which would never be given back.
import { readFile } from 'node:fs/promises';
import { dumpShape } from './dump';
import { openLite } from './lite';

const [directory = '', dumpFile] = process.argv.slice(2);
const unused = () => crypto.randomUUID();

const lite = await openLite(directory, {
  publishableKey: unused(),
  secretKey: unused(),
  jwtSecret: unused(),
});
await lite.migrate();
if (dumpFile) await lite.load(dumpShape.parse(JSON.parse(await readFile(dumpFile, 'utf8'))));
await lite.close();
