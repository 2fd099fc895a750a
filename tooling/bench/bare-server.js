// The yardstick: node:http sending one answer, which its parent hands to it, and doing nothing else.
import { createServer } from 'node:http';

process.once('message', ({ headers, body }) => {
  const server = createServer((_request, response) => response.writeHead(200, headers).end(body));
  server.listen(0, '127.0.0.1', () => process.send(server.address().port));
});
process.once('disconnect', () => process.exit());
