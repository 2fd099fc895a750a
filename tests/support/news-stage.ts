import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer, request as forward } from 'node:http';
import express from 'express';
import { element, xmlDocument } from '../../app/features/seo/xml';
import { NOT_READY } from '../../lib/supabase-client.server';
import { listenOnLoopback } from '../../server/listen';
import { startSupabase } from './supabase';

const CATEGORIES = ['cyber', 'company'] as const;
const HOUR_MS = 3_600_000;

type Story = { category: (typeof CATEGORIES)[number]; title: string; summary?: string; date?: string };

/** Applied in this order. What is left out stays as it was. */
type Arrangement = {
  /** Empties the table and the feeds, and ends any failure. */
  reset?: boolean;
  /** Published in the feeds and read into the table. */
  stored?: Story[];
  /** Published in the feeds, for the next refresh to find. */
  published?: Story[];
  failing?: { reads?: boolean | 'starting'; feeds?: boolean };
};

function itemOf({ title, summary, date }: Story, index: number): string {
  return element('item', [
    element('title', title),
    element('link', `https://noticias.example/${randomUUID()}`),
    element('description', summary ?? 'Resumo da notícia.'),
    element('pubDate', new Date(date ?? Date.now() - index * HOUR_MS).toUTCString()),
  ]);
}

/**
 * All that stands behind the news page, on loopback: two feeds, a real Supabase that reads them, and before it a proxy
 * that can fail. A site takes `env`. A test calls `arrange`, or posts the same argument to `controlUrl`.
 */
export async function startNewsStage() {
  let entries: { category: string; xml: string }[] = [];
  let failing: Arrangement['failing'] = {};

  const app = express();
  const server = createServer(app);
  const origin = await listenOnLoopback(server);
  const feeds = CATEGORIES.map((category) => `${category}=${origin}/feeds/${category}`).join(',');
  const { url, publishableKey, admin, close } = await startSupabase({ feeds, cooldownSeconds: 0 });

  const publish = (stories: Story[]) =>
    entries.push(...stories.map((story, index) => ({ category: story.category, xml: itemOf(story, index) })));

  async function arrange({ reset, stored, published = [], ...change }: Arrangement) {
    if (reset) {
      [entries, failing] = [[], {}];
      await admin.from('news_items').delete().neq('link', '').throwOnError();
    }
    if (stored) {
      publish(stored);
      const { error } = await admin.functions.invoke('refresh-rss-feed');
      if (error) throw error;
    }
    publish(published);
    failing = change.failing ?? failing;
  }

  app.post('/control', express.json(), async (request, response) => {
    await arrange(request.body);
    response.sendStatus(204);
  });

  app.get('/feeds/:category', ({ params }, response) => {
    if (failing?.feeds) return void response.sendStatus(500);
    const items = entries.filter(({ category }) => category === params.category).map(({ xml }) => xml);
    const channel = element('channel', [element('title', `Boletim ${params.category}`), ...items]);
    response.type('application/rss+xml').end(xmlDocument(element('rss', [channel], { version: '2.0' })));
  });

  app.use((request, response) => {
    const { method, headers, path } = request;
    if (failing?.reads && path.startsWith('/rest/'))
      return void response.status(503).json({ code: failing.reads === 'starting' ? NOT_READY : 'XX000' });
    const onward = forward(url, { method, headers, path: request.url }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 502, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
  });

  return {
    env: { SUPABASE_URL: origin, SUPABASE_PUBLISHABLE_KEY: publishableKey },
    controlUrl: `${origin}/control`,
    admin,
    arrange,
    async close() {
      server.close().closeAllConnections();
      await Promise.all([once(server, 'close'), close()]);
    },
  };
}
