// A process of its own: creating a database takes twice the memory of running one, which would never be given back.
import { openLite } from './lite';

const [directory = ''] = process.argv.slice(2);
const unused = () => crypto.randomUUID();

const lite = await openLite(directory, {
  publishableKey: unused(),
  secretKey: unused(),
  jwtSecret: unused(),
});
await lite.migrate();
await lite.close();
