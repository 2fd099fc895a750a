import { createServer, type IncomingHttpHeaders } from 'node:http';
import { listenOnLoopback } from '../../server/listen';

type Story = { id: string | number; title?: string; date?: Date };
type Answer = {
  status?: number;
  headers?: Record<string, string>;
  body?: string | Buffer;
  after?: Promise<unknown>;
};

export const linkOf = (id: Story['id']) => `https://jornal.example/${id}`;

export function rss(...stories: Story[]): string {
  const items = stories.map(
    ({ id, title = `Notícia ${id}`, date }) =>
      `<item><title>${title}</title><link>${linkOf(id)}</link>${date ? `<pubDate>${date.toUTCString()}</pubDate>` : ''}</item>`,
  );
  return `<rss version="2.0"><channel><title>Jornal de Teste</title>${items.join('')}</channel></rss>`;
}

/** Serves on loopback whatever is put in `answers`, by path, and notes each request. */
export async function startPublisher() {
  const answers = new Map<string, Answer>();
  const requests: { path: string; headers: IncomingHttpHeaders }[] = [];
  const server = createServer(async ({ url: path = '', headers }, response) => {
    requests.push({ path, headers });
    const answer = answers.get(path) ?? { status: 404 };
    await answer.after;
    const unchanged = answer.headers?.etag && answer.headers.etag === headers['if-none-match'];
    response.writeHead(unchanged ? 304 : (answer.status ?? 200), answer.headers).end(answer.body);
  });
  const origin = await listenOnLoopback(server);
  return { origin, answers, requests, close: () => server.close().closeAllConnections() };
}
